"""The `sandayi.*` calls (docs/dev/sandayi.md)."""

from typing import Annotated, TypedDict

from kaizhuo.sandayi import messages as msg
from kaizhuo.sandayi import scoring
from kaizhuo.sandayi.bots.coach import COACH
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.calls import PackFacts, TrickCalls, pack_facts
from kaizhuo.tricks.messages import BID, POINTS
from kaizhuo.tricks.scoring import LastTrick, Outcome, Score


def score(
    bid: Annotated[int, BID],
    points: Annotated[int, POINTS],
    won_trick: bool = True,
    kitty: Annotated[int, msg.KITTY] = 0,
    last: LastTrick = "declarer",
    rules: Rules | None = None,
) -> Score:
    return scoring.score(rules or Rules(), Outcome(bid, points, won_trick, kitty, last))


class Sweeps(TypedDict):
    small: int
    big: int


class Facts(PackFacts):
    kitty_factors: dict[LastTrick, int]
    sweeps: Sweeps


def facts(rules: Rules | None = None) -> Facts:
    """The figures that forms and the rules page print."""
    return {
        **pack_facts(rules or Rules()),
        "kitty_factors": scoring.KITTY_FACTORS,
        "sweeps": {"small": scoring.SMALL_SWEEP, "big": scoring.BIG_SWEEP},
    }


CALLS = {**TrickCalls(COACH).by_op(), "sandayi.score": score, "sandayi.facts": facts}
