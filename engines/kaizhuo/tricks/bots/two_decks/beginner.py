"""Choosing cards by rules of thumb: cash winners, draw trumps, feed a partner, starve a foe."""

from kaizhuo.tricks import legal
from kaizhuo.tricks.actions import Give
from kaizhuo.tricks.bots.outlook import Outlook
from kaizhuo.tricks.cards import PLAIN_RANKS, SEATS, TRUMPS, WORTH, Card, Cards, points_in
from kaizhuo.tricks.notation import write_cards
from kaizhuo.tricks.state import after
from kaizhuo.tricks.view import SeatView, task_in

_SAFE = 0.6
_POINTS_PER_CARD = 2
_LEAD_WORTH = 1.5


def give(view: SeatView) -> Give:
    assert view.seat is not None and view.trick is not None
    seen, adding = Outlook(view, view.seat, view.trick), view.phase == "top_up"
    choose = _top_up if adding else _follow if view.trick.plays else _lead
    cards = task_in(view).only or choose(seen)
    return Give("top_up" if adding else "play", write_cards(seen.ladder.sort(cards)))


def _use(seen: Outlook, card: Card) -> float:
    """What keeping a card is worth, in points."""
    step, paired = seen.ladder.step[card], seen.hand.count(card) > 1
    suit = seen.ladder.suit[card]
    above = sum(seen.ladder.step[other] > step for other in seen.unseen.get(suit, ()))
    if suit == TRUMPS:
        return 3 + step / 10 + 9 * 0.7**above + paired
    return step / len(PLAIN_RANKS) + 3 * 0.4**above + paired


def _cost(seen: Outlook, cards: Cards) -> float:
    return sum(_use(seen, card) for card in cards)


def _discard(seen: Outlook, duty: legal.Duty, *, feed: bool) -> Cards:
    sign = -1 if feed else 1
    return legal.cheapest_way(duty, seen.hand, lambda c: _use(seen, c) + sign * WORTH.get(c, 0))


def _lead(seen: Outlook) -> Cards:
    hand, ladder = seen.hand, seen.ladder
    if seen.trick.shape_of(hand) and not seen.trick.is_throw(hand):
        return hand
    leads = list(legal.plain_leads(seen.trick, hand))
    chance = {cards: seen.win_chance(cards) for cards in leads}
    trumps = [cards for cards in leads if ladder.suit[cards[0]] == TRUMPS]
    sides = [cards for cards in leads if cards not in trumps]

    def risk(cards: Cards) -> float:
        return _cost(seen, cards) + points_in(cards) * (1 - 2 * chance[cards]) - 6 * chance[cards]

    if safe := [cards for cards in sides if chance[cards] >= _SAFE]:
        return max(safe, key=lambda cards: (len(cards), chance[cards], points_in(cards)))
    held, out = len(ladder.of_suit(hand, TRUMPS)), len(seen.unseen.get(TRUMPS, ()))
    if seen.seat == seen.declarer and out and held > max(2, out / 3):
        if strong := [cards for cards in trumps if len(cards) > 1 and chance[cards] >= _SAFE]:
            return max(strong, key=lambda cards: (len(cards), -risk(cards)))
        return min(trumps, key=risk)
    return min(sides or trumps, key=risk)


def _follow(seen: Outlook) -> Cards:
    trick, hand = seen.trick, seen.hand
    duty = legal.follow_duty(trick, hand)
    candidates = [_discard(seen, duty, feed=False), _discard(seen, duty, feed=True)]
    candidates += seen.contenders(duty) + legal.legal_bombs(trick, hand)
    return max(candidates, key=lambda each: _gain(seen, each))


def _gain(seen: Outlook, cards: Cards) -> float:
    """The points that a play should bring its side, less the worth of the cards that it spends."""
    played = seen.trick.after(cards)
    size = max(map(len, played.plays))
    to_come = (SEATS - 1) * size - sum(map(len, seen.trick.plays))
    chance = seen.win_chance(cards)
    stake = seen.trick.points + _LEAD_WORTH + to_come * _POINTS_PER_CARD
    if size == len(seen.hand):
        stake += 30  # the kitty
    # A point card that is kept is not safe either, so only part of it is at stake.
    own = points_in(cards) * (chance - 0.5)
    # A bomb also costs everyone else cards, so only the excess over ordinary ones counts.
    spent = _cost(seen, cards) - (len(cards) - seen.trick.lead.size) * 2
    return chance * stake + own - spent


def _top_up(seen: Outlook) -> Cards:
    duty = legal.top_up_duty(seen.trick, after(seen.seat, -seen.leader), seen.hand)
    feed = seen.is_friend(after(seen.leader, seen.trick.winner))
    return _discard(seen, duty, feed=feed)
