"""The 56-tile game at the table, where points in hand bring a minimum and a penalty."""

from collections.abc import Sequence
from dataclasses import replace

from kaizhuo.core.codec import Json, decode
from kaizhuo.core.text import Step
from kaizhuo.mahjong import table_messages as msg
from kaizhuo.mahjong.book import Scorekeeper
from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.rules import Rule, Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.view import View
from kaizhuo.mahjong.wall import Deal
from kaizhuo.table.steward import Beat, Earlier, Event, Opening, Penalty
from kaizhuo.tiles.steward import TileSteward

DICE_MS = 2400


class MahjongSteward(TileSteward[Rules, Setup, View]):
    game = GAME
    keeper = Scorekeeper
    has_penalty = True

    def notes(self, rules: Rules, first: Setup) -> Sequence[Step]:
        now = first.standing(rules)
        text = msg.MINIMUM(minimum=now.minimum, penalty=now.penalty)
        return [Step(text, Rule.MINIMUM)] if first.balances else []

    def ahead(self, rules: Rules, setup: Setup) -> Sequence[Step]:
        text = msg.NEXT_MINIMUM(minimum=setup.standing(rules).minimum)
        return [Step(text, Rule.MINIMUM)] if setup.balances else []

    def opening(self, first: Setup) -> Opening:
        start = first.balances[0] if first.balances and len(set(first.balances)) == 1 else 0
        plain = super().opening(first)
        return replace(plain, stakes={**plain.stakes, "start": start})

    def earlier(self, deal: Deal, extra: dict[str, Json]) -> Earlier[Setup]:
        """Format 1 kept the points that everyone began with; the deal has what they had since."""
        now = deal.match
        if "start" not in extra or not now.balances:
            return Earlier(now)
        start = decode(int, extra["start"], "start")
        first = replace(now, balances=(start, start, start, start))
        return Earlier(first, [[has - start for has in now.balances]])

    def beat(self, before: View | None, after: View) -> Beat:
        if before is None:
            return Beat(DICE_MS, [Event("dice", after.match.dealer, "deal")])
        return super().beat(before, after)

    def penalty(self, view: View) -> Penalty | None:
        points = view.standing.penalty
        return Penalty(points, Step(msg.PENALTY(points=points), Rule.LEAVING)) if points else None


STEWARD = MahjongSteward()
