"""Level 2's choice of trump and of the cards to bury."""

from kaizhuo.sandayi.bots.layouts import layout_of
from kaizhuo.sandayi.bots.weights import Keeping, style_for
from kaizhuo.sandayi.cards import TRUMP_RANK
from kaizhuo.sandayi.contract import nameable_suits
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.bots.bits import Layout, each_bit, pairs_of
from kaizhuo.tricks.cards import Cards

_TRUMP_WORTH = 1000


def trump_merit(hand: Cards, trump: str) -> float:
    """About how many trumps the hand would hold, with a little more for good ones."""
    layout = layout_of(trump)
    held = layout.mask(hand) & layout.trumps
    merit = held.bit_count() + 0.4 * pairs_of(held).bit_count()
    # An ace of trumps is one fewer among the side suits.
    return merit + 0.3 * hand.count(trump + TRUMP_RANK) - 0.3 * hand.count(trump + "A")


def trump_choices(rules: Rules, hand: Cards) -> list[str]:
    """The suits that the hand may name, best first."""
    return sorted(nameable_suits(rules, hand), key=lambda suit: -trump_merit(hand, suit))


def burials(
    rules: Rules, layout: Layout, hand: int, keeping: Keeping | None = None, gone: int = 0
) -> list[int]:
    """One burial for each set of suits that could be emptied, best first. All include `gone`."""
    size, keeping = rules.pack.kitty, keeping or style_for(rules.must_trump).keeping
    armed = layout.bomb_cards(hand) if rules.bombs else 0
    worth = _worths(layout, hand, armed, keeping)
    cheapest = sorted(worth, key=worth.__getitem__)
    # Aces and bombs are led for themselves, so a suit with nothing else is as good as void.
    suits = [cards for suit in layout.sides if (cards := hand & suit & ~layout.aces & ~armed)]
    plans = [gone]
    for cards in suits:
        plans += [plan | cards for plan in plans if (plan | cards).bit_count() <= size]
    costs = {}
    for plan in plans:
        rest = [card for card in cheapest if not card & plan][: size - plan.bit_count()]
        buried = plan | sum(rest)
        voids = sum(cards & buried == cards for cards in suits)
        costs[buried] = sum(worth[card] for card in each_bit(buried)) - keeping.void * voids
    return sorted(costs, key=costs.__getitem__)


def _worths(layout: Layout, hand: int, armed: int, keeping: Keeping) -> dict[int, float]:
    paired = 3 * pairs_of(hand)
    by_rank = {"A": keeping.ace, "K": keeping.king, "10": keeping.ten, "5": keeping.five}
    worths: dict[int, float] = {}
    for card in each_bit(hand):
        name = layout.card_at[card.bit_length()]
        step = layout.ladder.step[name]
        if card & layout.trumps:
            worths[card] = _TRUMP_WORTH + step
            continue
        worth = keeping.step * step + by_rank.get(name[1:], 0)
        if card & paired:
            worth += keeping.pair + keeping.pair_step * step
            worth += keeping.pair_points if card & layout.counters else 0
        worths[card] = worth + keeping.bomb if card & armed else worth
    return worths
