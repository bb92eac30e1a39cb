"""三打一 at the table. A match runs until it is ended."""

from collections.abc import Sequence
from random import Random

from kaizhuo.core.codec import Json, decode
from kaizhuo.sandayi.book import Carry, Hand, Scorekeeper
from kaizhuo.sandayi.bots.coach import COACH
from kaizhuo.sandayi.cards import ALL_POINTS
from kaizhuo.sandayi.dealing import Deal, Setup
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.view import View
from kaizhuo.table.steward import Earlier, Opening
from kaizhuo.tricks.cards import RANK_POINTS, SEATS, points_in
from kaizhuo.tricks.scoring import LastTrick
from kaizhuo.tricks.state import State
from kaizhuo.tricks.steward import TrickSteward

FEWEST_CARDS: dict[LastTrick, int] = {"plain": 1, "bomb": 4, "chain": 8}


class SandayiSteward(TrickSteward[Rules, Setup, View]):
    game = GAME
    keeper = Scorekeeper
    coach = COACH

    def lots(self, rules: Rules, rng: Random) -> dict[str, Json]:
        return {"cutter": rng.randrange(SEATS)}

    def opening(self, first: Setup) -> Opening:
        return Opening(Carry(first.cutter or 0))

    def next_setup(
        self, first: Setup, carry: Carry, totals: Sequence[int], last: State[Rules] | None
    ) -> Setup:
        return Setup(carry.cutter, last.redeals + 1 if last and last.declarer is None else 0)

    def row(self, state: State[Rules]) -> Hand | None:
        if state.practice or state.outcome is None or state.declarer is None:
            return None
        end = state.outcome
        return Hand(state.declarer, end.bid, end.points, end.won_trick, end.kitty, end.last)

    def earlier(self, deal: Deal, extra: dict[str, Json]) -> Earlier[Setup]:
        """Format 1 kept each earlier hand's scores."""
        hands = decode(list[tuple[int, int, int, int]], extra.get("hands", []), "hands")
        return Earlier(Setup(deal.cutter), hands, len(hands))

    def is_decided(self, view: View) -> bool:
        """Points only grow, and no margin counts: only the line, and whether there are any."""
        if view.trick is None or view.line is None or max(view.counts) < 2:
            return False
        if view.points > view.line:
            return True
        rest = ALL_POINTS - sum(trick.points for trick in view.tricks)
        took_a_trick = any(trick.winner != view.declarer for trick in view.tricks)
        no_sweep_at_stake = view.points > 0 or (took_a_trick and not rest)
        return no_sweep_at_stake and view.points + rest + _most_from_kitty(view, rest) <= view.line


def _most_from_kitty(view: View, rest: int) -> int:
    """What 抠底 could add to the kitty's own points."""
    assert view.trick
    hidden = rest - view.trick.points - points_in(view.cards)
    kitty = (
        points_in(view.kitty)
        if view.kitty
        else min(hidden, view.kitty_size * max(RANK_POINTS.values()))
    )
    given = sum(len(each.cards) + len(each.added) for each in view.trick.plays)
    held = (sum(view.counts) + given) // SEATS
    ways = [
        way for way, cards in FEWEST_CARDS.items() if cards <= (held if view.rules.bombs else 1)
    ]
    return kitty * (max(map(view.rules.kitty_factor, ways)) - 1)


STEWARD = SandayiSteward()
