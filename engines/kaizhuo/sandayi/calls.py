"""The `sandayi.*` calls (docs/dev/sandayi.md)."""

from typing import Annotated

from kaizhuo.sandayi import scoring
from kaizhuo.sandayi.bots.coach import COACH
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.calls import PackFacts, TrickCalls, pack_facts
from kaizhuo.tricks.messages import BID, KITTY, POINTS
from kaizhuo.tricks.scoring import LastTrick, Outcome, Score


def score(
    bid: Annotated[int, BID],
    points: Annotated[int, POINTS],
    won_trick: bool = True,
    kitty: Annotated[int, KITTY] = 0,
    last: LastTrick = "declarer",
    rules: Rules | None = None,
) -> Score:
    return scoring.score(rules or Rules(), Outcome(bid, points, won_trick, kitty, last))


def facts(rules: Rules | None = None) -> PackFacts:
    return pack_facts(rules or Rules())


CALLS = {**TrickCalls(COACH).by_op(), "sandayi.score": score, "sandayi.facts": facts}
