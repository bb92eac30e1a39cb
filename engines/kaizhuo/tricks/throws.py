"""A throw (甩牌): its parts, and what is left of it when another hand can beat one."""

from collections.abc import Iterable

from kaizhuo.core.cards import SUITS
from kaizhuo.tricks.cards import RANK_OF, TRUMPS, Cards, Ladder, without
from kaizhuo.tricks.shapes import pairs_in, runs_in


def _plays(trumps: Cards, size: int, ladder: Ladder) -> list[Cards]:
    """The singles, pairs or tractors of one size. Each begins with its top card."""
    return runs_in(trumps, size // 2, ladder) if size > 1 else [(card,) for card in trumps]


def _suit_order(cards: Cards) -> list[int]:
    return [SUITS.index(card[0]) for card in cards if card in RANK_OF]


def parts_of(cards: Cards, ladder: Ladder) -> list[Cards]:
    """The longest tractor while there is one, then pairs, then singles, each from the top."""
    parts = []
    for size in (*range(2 * len(pairs_in(cards)), 0, -2), 1):
        while plays := _plays(cards, size, ladder):
            parts.append(min(plays, key=lambda play: (-ladder.step[play[0]], _suit_order(play))))
            cards = without(cards, parts[-1])
    return parts


def what_stands(cards: Cards, others: Iterable[Cards], ladder: Ladder) -> Cards:
    """The whole throw, or else the smallest and lowest part that one of the other hands beats."""
    rivals = [ladder.of_suit(hand, TRUMPS) for hand in others]
    beaten = [
        part
        for part in parts_of(cards, ladder)
        if any(
            ladder.step[play[0]] > ladder.step[part[0]]
            for trumps in rivals
            for play in _plays(trumps, len(part), ladder)
        )
    ]
    return min(
        beaten, key=lambda part: (len(part), ladder.step[part[0]], _suit_order(part)), default=cards
    )
