"""From a winning hand to its patterns, its 台 and each seat's payment."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kaizhuo.core.codec import excerpt
from kaizhuo.core.errors import BadRequest, Impossible
from kaizhuo.core.messages import NOT_A_CHOICE
from kaizhuo.core.text import Step, Text, verbatim
from kaizhuo.tiles import messages as msg
from kaizhuo.tiles.hands import Hand, Reading, check_size, readings
from kaizhuo.tiles.payments import Win, pay
from kaizhuo.tiles.rules import Anchor, Event, R, TileRules
from kaizhuo.tiles.style import Style


@dataclass(frozen=True)
class Item:
    """One pattern that counts. `name` is its key in the 台 table, or the host's name for it."""

    name: str
    label: Text
    tai: int
    rule: str


@dataclass(frozen=True)
class Score:
    groups: Reading
    items: tuple[Item, ...]
    tai: int
    payments: tuple[int, ...]
    steps: tuple[Step, ...]


def score(
    style: Style[R],
    hand: Hand,
    win: Win,
    rules: R,
    events: Collection[Event] = (),
    extras: Sequence[str] = (),
) -> Score:
    """Score a win. `extras` are the host's own patterns that were ticked."""
    for event in set(events) - set(rules.EVENTS):
        raise BadRequest(NOT_A_CHOICE(field="events", choices=rules.EVENTS, value=event))
    check_size(hand, rules, 0)
    groups, items = best_reading(style, hand, win.self_drawn, rules, events)
    for event, conditions in style.needs(hand, win, rules, events).items() if events else ():
        for met, otherwise in conditions:
            if event in events and not met:
                raise Impossible(otherwise, rules.PATTERNS[event].rule)
    items += [_own_item(name, rules) for name in dict.fromkeys(extras)]
    paid = pay(total(items), win, rules)
    steps = [Step(msg.ITEM(label=item.label, tai=item.tai), item.rule) for item in items]
    return Score(groups, tuple(items), paid.tai, paid.payments, (*steps, *paid.steps))


def total(items: Sequence[Item]) -> int:
    return sum(item.tai for item in items)


def best_reading(
    style: Style[R], hand: Hand, self_drawn: bool, rules: R, events: Collection[Event] = ()
) -> tuple[Reading, list[Item]]:
    """A hand that reads in several ways takes the best of them, and only that."""

    def items(groups: Reading) -> list[Item]:
        met, values = style.met(hand, groups, self_drawn, rules, events), rules.values
        return [
            Item(name, style.label(name, groups) or pattern.label(), values[name], pattern.rule)
            for name, pattern in rules.PATTERNS.items()
            if met[name] and values[name]
        ]

    if not (found := readings(hand, rules)):
        why = style.why_no_win(hand, rules)
        raise Impossible(why.text, why.rule)
    return max(((groups, items(groups)) for groups in found), key=lambda each: total(each[1]))


def tai_of(style: Style[R], hand: Hand, self_drawn: bool, rules: R, *events: Event) -> int:
    """After the cap."""
    items = best_reading(style, hand, self_drawn, rules, events)[1]
    return rules.capped(total(items), self_drawn)


def _own_item(name: str, rules: TileRules) -> Item:
    if name not in rules.own_patterns:
        raise Impossible(msg.UNKNOWN_EXTRA(name=excerpt(name)), Anchor.OWN_PATTERNS)
    return Item(name, verbatim(name), rules.own_patterns[name], Anchor.OWN_PATTERNS)
