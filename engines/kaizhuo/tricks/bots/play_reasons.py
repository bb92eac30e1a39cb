"""The reason for a play of cards. Each sentence is given only where its facts hold."""

from kaizhuo.core.text import Step, Text
from kaizhuo.tricks import legal
from kaizhuo.tricks.bots import messages as msg
from kaizhuo.tricks.bots.outlook import Outlook
from kaizhuo.tricks.cards import SEATS, TRUMPS, WORTH, Cards, points_in, without
from kaizhuo.tricks.lab import kind_name
from kaizhuo.tricks.notation import suit_name
from kaizhuo.tricks.rules import Anchor
from kaizhuo.tricks.shapes import Shape, runs_in
from kaizhuo.tricks.state import after
from kaizhuo.tricks.throws import what_stands
from kaizhuo.tricks.view import SeatView


def explain_play(view: SeatView, cards: Cards) -> Step:
    assert view.seat is not None and view.trick is not None and view.task is not None
    seen, adding = Outlook(view, view.seat, view.trick), view.phase == "top_up"
    if view.task.only:
        following = Anchor.FOLLOW_SUIT if seen.trick.plays else Anchor.LEAD
        return Step(msg.ONLY(), Anchor.TOP_UP if adding else following)
    if not seen.trick.plays:
        return _lead(seen, cards)
    if adding:
        duty = legal.top_up_duty(seen.trick, after(seen.seat, -seen.leader), seen.hand)
        return Step(_giving(seen, cards, duty), Anchor.TOP_UP)
    if _wins(seen, cards):
        return _winning(seen, cards)
    return Step(_giving(seen, cards, legal.follow_duty(seen.trick, seen.hand)), Anchor.POINTS)


def _wins(seen: Outlook, cards: Cards) -> bool:
    return seen.trick.after(cards).winner == len(seen.trick.plays)


def _higher(seen: Outlook, shape: Shape) -> int:
    """How many unseen plays of its own suit and kind would beat `shape`."""
    unseen = seen.unseen.get(shape.suit, ())
    plays = runs_in(unseen, shape.pairs, seen.ladder) if shape.pairs else [(c,) for c in unseen]
    return sum(seen.ladder.step[cards[0]] > shape.top for cards in plays)


def _emptied(seen: Outlook, cards: Cards) -> list[str]:
    """The side suits that `cards` are the last of, if a trump is left to ruff them with."""
    kept = seen.ladder.by_suit(without(seen.hand, cards))
    return [suit for suit in seen.ladder.by_suit(cards) if suit not in kept and TRUMPS in kept]


def _lead(seen: Outlook, cards: Cards) -> Step:
    shape, out = seen.trick.after(cards).lead, len(seen.unseen.get(TRUMPS, ()))
    if shape.kind == "throw":
        others = [seat for seat in range(SEATS) if seat != seen.seat]
        drawn = all((seat, TRUMPS) in seen.voids for seat in others)
        sure = drawn or what_stands(cards, [seen.unseen.get(TRUMPS, ())], seen.ladder) == cards
        return Step((msg.THROW if sure else msg.THROW_AT_RISK)(count=len(cards)), Anchor.THROW)
    if len(cards) == len(seen.hand):
        return Step(msg.ALL_AT_ONCE(), Anchor.LEAD)
    if shape.is_bomb:
        message = msg.LEAD_BOMB if out else msg.LEAD_BOMB_NO_TRUMPS
        return Step(message(count=len(cards), out=out), Anchor.BOMB_LED)
    if shape.suit != TRUMPS:
        return _side_lead(seen, cards, shape)
    held = len(seen.ladder.of_suit(seen.hand, TRUMPS))
    if not out:
        text = msg.LAST_TRUMPS_BUT_BOMBS() if seen.trick.rules.bombs else msg.LAST_TRUMPS()
    elif not _higher(seen, shape):
        text = msg.DRAW_WITH_TOP(kind=kind_name(seen.trick, shape), out=out)
    elif held == len(seen.hand):
        text = msg.ONLY_TRUMPS(count=_higher(seen, shape._replace(size=1)))
    else:
        text = msg.DRAW(held=held, out=out)
    return Step(text, Anchor.TRUMPS)


def _side_lead(seen: Outlook, cards: Cards, shape: Shape) -> Step:
    suit, higher = suit_name(shape.suit), _higher(seen, shape)
    ruffers = [
        seat
        for seat in range(SEATS)
        if (seat, shape.suit) in seen.voids and (seat, TRUMPS) not in seen.voids
        if TRUMPS in seen.unseen
    ]
    if seen.declarer in ruffers:
        return Step(msg.LEAD_TO_FORCE(suit=suit), Anchor.RUFF)
    if ruffers and shape.kind == "single":
        message = msg.LEAD_INTO_RUFF if seen.seat == seen.declarer else msg.LEAD_FOR_RUFF
        return Step(message(suit=suit), Anchor.RUFF)
    if not higher:
        return Step(msg.CASH(suit=suit, kind=kind_name(seen.trick, shape)), Anchor.WINNER)
    if shape.kind == "tractor":
        return Step(msg.LEAD_TRACTOR(), Anchor.FOLLOW_TRACTOR)
    if shape.kind == "pair":
        return Step(msg.LEAD_PAIR(suit=suit, count=higher), Anchor.FOLLOW_PAIR)
    if _emptied(seen, cards):
        return Step(msg.LEAD_TO_VOID(suit=suit), Anchor.RUFF)
    message = msg.LEAD_POINTS if points_in(cards) else msg.LEAD_LOW
    return Step(message(suit=suit, count=higher), Anchor.POINTS)


def _declarer_is_to_come(seen: Outlook) -> bool:
    places = range(len(seen.trick.plays), SEATS)
    return any(after(seen.leader, place) == seen.declarer for place in places)


def _is_ours(seen: Outlook) -> bool:
    return seen.is_friend(after(seen.leader, seen.trick.winner))


def _winning(seen: Outlook, cards: Cards) -> Step:
    played = seen.trick.after(cards)
    best, led = played.best, played.lead.suit
    if _is_ours(seen) and not best.is_bomb:
        return Step(_overtaking(seen, cards), Anchor.WINNER)
    if len(cards) == len(seen.hand):
        prize = msg.FOR_LAST()
    else:
        prize = msg.FOR_POINTS(points=played.points) if played.points else msg.FOR_LEAD()
    if best.is_bomb:
        return Step(msg.BOMB(prize=prize), Anchor.BOMB_WHEN)
    if best.suit != led:
        return Step(msg.RUFF(suit=suit_name(led), prize=prize), Anchor.RUFF)
    if len(played.plays) == SEATS:
        return Step(msg.TAKE_LAST(prize=prize), Anchor.WINNER)
    message = msg.TAKE if _higher(seen, best) else msg.TAKE_WITH_TOP
    return Step(
        message(prize=prize, suit=suit_name(led), kind=kind_name(played, best)), Anchor.WINNER
    )


def _overtaking(seen: Outlook, cards: Cards) -> Text:
    if _declarer_is_to_come(seen):
        return msg.RAISE()
    if points := points_in(cards):
        return msg.OVERTAKE_WITH_POINTS(points=points)
    forced = all(_wins(seen, each) for each in legal.legal_plays(seen.trick, seen.hand))
    return msg.FORCED_OVER() if forced else msg.OVERTAKE()


def _could_win(seen: Outlook, duty: legal.Duty) -> bool:
    if len(seen.trick.plays) == SEATS:
        return False
    plays = legal.legal_bombs(seen.trick, seen.hand) + seen.contenders(duty)
    return any(_wins(seen, cards) for cards in plays)


def _giving(seen: Outlook, cards: Cards, duty: legal.Duty) -> Text:
    """Cards that do not take the trick."""
    points, declares = points_in(cards), seen.seat == seen.declarer
    if _is_ours(seen):
        if _declarer_is_to_come(seen):
            return msg.FEED_AT_RISK(points=points) if points else msg.WAIT_FOR_DECLARER()
        return (msg.BANK if declares else msg.FEED)(points=points) if points else msg.ALREADY_OURS()
    least = points_in(legal.cheapest_way(duty, seen.hand, lambda card: WORTH.get(card, 0)))
    if points > least and not declares and len(seen.trick.plays) < SEATS - 1:
        return msg.FEED_AHEAD(points=points)
    if _could_win(seen, duty):
        if not declares and len(seen.trick.plays) < SEATS - 1:
            return msg.LEAVE_TO_FRIEND()
        stake = seen.trick.points + points
        return msg.DUCK(points=stake) if stake else msg.DUCK_EMPTY()
    if points:
        return (msg.LEAST_POINTS if points == least else msg.SHED_POINTS)(points=points)
    voids = [suit_name(suit) for suit in _emptied(seen, cards)]
    return msg.STARVE_TO_VOID(suit=voids) if voids else msg.STARVE()
