"""Level 2: a club player's rules of thumb for speed, 台 and the danger of a discard.

The constants were tuned to agree with level 3's figures on tuning deals.
"""

from random import Random

from kaizhuo.core.game import pick_best
from kaizhuo.mahjong.bots.position import Position
from kaizhuo.mahjong.bots.prices import Prices
from kaizhuo.mahjong.goals import pack
from kaizhuo.mahjong.rules import COPIES, SEATS
from kaizhuo.tiles.bots.position import Opponent
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.pieces import BLACK, ENDS, RED, run_of, without
from kaizhuo.tiles.state import Action

OTHERS_FINISH = 0.25
"""The chance that another seat wins in one turn round the table."""
DISCARDS_AN_OWN_DRAW = 3.0
"""How many wins come from discards for each one that is self-drawn."""
A_FURTHER_STEP = 0.4
"""What is left of the chance to win for each step after the next."""
A_DRAW_SOONER = 0.3
"""The gain from drawing at once, not a whole round later, as a share of a hand's worth."""
A_MISFIT = 0.5
"""What is left of a pattern's chance for each tile that must go first."""
READY_A_TURN = 0.1
READY_A_SET = 0.35
"""The chance that an opponent is ready grows by these."""
RUN_WAIT = 0.1
PAIR_WAIT = 0.08
"""How often a ready hand waits on a given tile in each way, when no copy has been seen."""


def choose(position: Position, rng: Random) -> Action:
    return pick_best(merits(position, Prices(position)), rng)


def merits(position: Position, prices: Prices) -> dict[Action, float]:
    judgement = _Judgement(position, prices)
    return {action: judgement.merit(action) for action in position.options}


class _Judgement:
    def __init__(self, position: Position, prices: Prices) -> None:
        self._position, self._prices = position, prices
        self._costs = [prices.cost(each, False) for each in position.opponents]

    def merit(self, action: Action) -> float:
        position = self._position
        if discards := position.discards(action):
            return max(self._discarding(kept, tile) for tile, kept in discards)
        sooner = position.already_played if action.type == "pass" else SEATS - 1
        return self._worth(position.after(action)) * (1 + A_DRAW_SOONER * sooner / (SEATS - 1))

    def _discarding(self, kept: Hand, tile: str) -> float:
        risks = zip(self._position.opponents, self._costs, strict=True)
        return self._worth(kept) - sum(self._danger(each, tile) * cost for each, cost in risks)

    def _worth(self, hand: Hand) -> float:
        """The chance of winning, times what the win would bring."""
        position = self._position
        lacking, useful = position.lacking(hand), position.useful(hand)
        # A hand whose useful tiles are all gone must first change its shape.
        steps = lacking - bool(useful)
        pace = max(len(useful), 1) / len(position.unseen)
        pace *= 1 + DISCARDS_AN_OWN_DRAW * (not steps)
        chance = pace / (pace + OTHERS_FINISH) * A_FURTHER_STEP**steps
        chance *= min(position.view.left / (SEATS * (steps + 1)), 1)  # the wall may run out first
        drawn, discarded = (
            self._likely_income(hand, x) if steps else self._ready_income(hand, useful, x)
            for x in (True, False)
        )
        return chance * (drawn + DISCARDS_AN_OWN_DRAW * discarded) / (1 + DISCARDS_AN_OWN_DRAW)

    def _ready_income(self, hand: Hand, waits: str, self_drawn: bool) -> float:
        prices = self._prices
        tai = {x: prices.tai(hand, pack(hand.tiles + x), self_drawn) for x in set(waits)}
        return sum(prices.income(tai[x], self_drawn) for x in waits) / len(waits)

    def _likely_income(self, hand: Hand, self_drawn: bool) -> float:
        """With 清一色 and 断头尾 in prospect."""
        prices, table = self._prices, self._position.view.rules.tai
        plain = prices.plain_tai(len(hand.melds), self_drawn)
        least = prices.income(plain, self_drawn)
        return least + sum(
            (prices.income(plain + table[pattern], self_drawn) - least)
            * A_MISFIT ** (1 + sum(map(hand.tiles.count, barred)))
            for pattern, barred in (("one_colour", BLACK), ("one_colour", RED), ("no_ends", ENDS))
            if set("".join(hand.declared)).isdisjoint(barred)
        )

    def _danger(self, opponent: Opponent, tile: str) -> float:
        """A wait needs unseen tiles to wait with, and is seldom on a tile thrown or let by."""
        if tile in opponent.passed + opponent.discarded:
            return 0.0
        ready = READY_A_TURN * len(opponent.discarded) + READY_A_SET * opponent.claimed
        unseen, run = self._position.unseen, run_of(tile)
        ways = PAIR_WAIT * unseen.count(tile) / (COPIES - 1)
        if run:
            ways += RUN_WAIT * min(map(unseen.count, without(run, tile))) / COPIES
        return min(ready, 1) * ways
