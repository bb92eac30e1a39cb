"""A position explained: who is winning and why, what a hand may play, and a play's verdict."""

from dataclasses import dataclass
from itertools import islice

from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.text import Step, Text
from kaizhuo.tricks import lab_messages as msg
from kaizhuo.tricks import legal, messages
from kaizhuo.tricks.cards import SEATS, TRUMPS, Cards
from kaizhuo.tricks.notation import suit_name
from kaizhuo.tricks.referee import check_play
from kaizhuo.tricks.rules import Anchor
from kaizhuo.tricks.shapes import Shape, bomb_shape
from kaizhuo.tricks.trick import Trick

MOST_LISTED = 24
_KINDS = {
    "single": messages.SINGLE,
    "pair": messages.PAIR,
    "tractor": messages.TRACTOR,
    "throw": messages.THROW,
    "bomb": messages.BOMB,
    "chain": messages.CHAIN,
}


@dataclass(frozen=True)
class Verdict:
    legal: bool
    wins: bool
    why: Step


@dataclass(frozen=True)
class Choices:
    duties: list[Step]
    plays: list[Cards]
    more: bool


def kind_name(trick: Trick, shape: Shape) -> Text | str:
    """Where every play is a single, nobody says so."""
    return "" if trick.rules.singles_only else _KINDS[shape.kind]()


def _shape_name(trick: Trick, shape: Shape) -> Text | str:
    kind = kind_name(trick, shape)
    return kind if shape.is_bomb else msg.SHAPE(suit=suit_name(shape.suit), kind=kind)


def position_name(index: int) -> Text:
    return msg.FOLLOWER(number=index + 1) if index else msg.LEADER()


def explain_play(trick: Trick, cards: Cards) -> Step:
    """How a play stands against what is on the table before it."""
    shape = trick.shape_of(cards)
    if not trick.plays:
        led = trick.after(cards).lead
        if led.is_bomb:
            return Step(msg.LEADS_BOMB(shape=_shape_name(trick, led)), Anchor.BOMB_LED)
        if led.kind == "throw":
            return Step(msg.THROWS(), Anchor.THROW)
        rule = Anchor.TRACTOR if led.kind == "tractor" else Anchor.LEAD
        return Step(msg.LEADS(shape=_shape_name(trick, led)), rule)
    best, rival = trick.best, position_name(trick.winner)
    if best.kind == "throw":
        return Step(msg.UNDER_THROW(), Anchor.THROW)
    if shape and shape.is_bomb:
        higher = msg.BOMBS_LONGER if shape.size > best.size else msg.BOMBS_HIGHER
        rule = Anchor.CHAIN if "chain" in (shape.kind, best.kind) else Anchor.BOMB
        return Step((higher if best.is_bomb else msg.BOMBS)(rival=rival), rule)
    looks_like_bomb = trick.rules.bombs and bomb_shape(cards)
    if best.is_bomb:
        if looks_like_bomb:
            return Step(msg.SMALL_BOMB(rival=rival), Anchor.BOMB_WHEN)
        return Step(msg.UNDER_BOMB(rival=rival), Anchor.BOMB)
    if shape is None:
        if looks_like_bomb:
            return Step(msg.NOT_A_BOMB_HERE(suit=suit_name(trick.lead.suit)), Anchor.BOMB_WHEN)
        return Step(msg.NOT_THE_SHAPE(kind=_KINDS[best.kind]()), Anchor.WINNER)
    if shape.suit == best.suit:
        text = (
            msg.EQUAL if shape.top == best.top else msg.HIGHER if shape.beats(best) else msg.LOWER
        )
        return Step(text(rival=rival), Anchor.WINNER)
    if shape.suit == TRUMPS:
        return Step(msg.RUFFS(shape=_shape_name(trick, shape), rival=rival), Anchor.RUFF)
    text = msg.TRUMPED if shape.suit == trick.lead.suit else msg.DISCARD
    return Step(text(rival=rival), Anchor.WINNER)


def explain_trick(trick: Trick) -> list[Step]:
    """One step for each play."""
    so_far, steps = Trick.empty(trick.rules, trick.trump), []
    for cards in trick.plays:
        steps.append(explain_play(so_far, cards))
        so_far = so_far.after(cards)
    return steps


def explain_top_up(trick: Trick) -> Step | None:
    if len(trick.plays) < SEATS:
        return None
    short = [(index, count) for index in range(SEATS) if (count := trick.shortfall(index))]
    who = [msg.TOP_UP(who=position_name(index), count=count) for index, count in short]
    return Step(msg.TOP_UPS(who=who), Anchor.TOP_UP) if who else None


def explain_duty(trick: Trick, hand: Cards) -> Step:
    if not trick.plays and trick.rules.may_throw:
        return Step(msg.MAY_LEAD_OR_THROW(), Anchor.LEAD)
    if not trick.plays:
        return Step(msg.MAY_LEAD_ONE() if trick.rules.singles_only else msg.MAY_LEAD(), Anchor.LEAD)
    duty = legal.follow_duty(trick, hand)
    short = len(duty.held) < duty.size
    if duty.suit != trick.lead.suit:
        text, rule = msg.OWE_ALL_TRUMPS if short else msg.OWE_TRUMPS, Anchor.RUFF
    elif not duty.held:
        can_ruff = trick.ladder.of_suit(hand, TRUMPS)
        text, rule = msg.OWE_NOTHING if can_ruff else msg.OWE_DISCARD, Anchor.RUFF
    elif duty.tractors:
        text, rule = msg.OWE_TRACTOR, Anchor.FOLLOW_TRACTOR
    elif duty.pairs and not short:
        text, rule = msg.OWE_PAIR if duty.size == 2 else msg.OWE_PAIRS, Anchor.FOLLOW_PAIR
    else:
        text = msg.OWE_SHORT if short else msg.OWE_SUIT
        rule = Anchor.BOMB_LED if trick.lead.is_bomb else Anchor.FOLLOW_SUIT
    held, suit = len(duty.held), suit_name(trick.lead.suit)
    filled = text(suit=suit, count=duty.size, pairs=duty.pairs, held=held, rest=duty.size - held)
    return Step(filled, rule)


def choices(trick: Trick, hand: Cards) -> Choices:
    duties, bombs = [explain_duty(trick, hand)], legal.legal_bombs(trick, hand)
    plays = list(islice(legal.legal_plays(trick, hand), MOST_LISTED + 1))
    more = len(plays) > MOST_LISTED
    if bombs:
        duties.append(Step(msg.MAY_BOMB(), Anchor.BOMB_WHEN))
    if more:
        # Bombs come last, and would always be the ones cut off.
        shown = bombs[: MOST_LISTED // 4]
        plays = [cards for cards in plays if cards not in bombs][: MOST_LISTED - len(shown)] + shown
    return Choices(duties, [trick.ladder.sort(cards) for cards in plays], more)


def judge(trick: Trick, hand: Cards, cards: Cards) -> Verdict:
    try:
        check_play(trick, hand, cards)
    except IllegalMove as refusal:
        return Verdict(False, False, Step(refusal.text, refusal.rule or Anchor.TURN))
    return Verdict(True, trick.after(cards).winner == len(trick.plays), explain_play(trick, cards))


def trump_ladder(trick: Trick) -> list[Cards]:
    """From the top. Cards that share a step are equal."""
    steps = reversed(trick.ladder.steps[TRUMPS])
    return [cards for cards in steps if cards and cards[0] in trick.rules.pack.cards]
