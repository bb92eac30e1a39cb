"""The `sandayi54.*` calls (docs/dev/sandayi54.md)."""

from typing import Annotated

from kaizhuo.sandayi54 import auction, scoring
from kaizhuo.sandayi54.bots.coach import COACH
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.scoring import Last, NamedScore
from kaizhuo.tricks.calls import PackFacts, TrickCalls, pack_facts
from kaizhuo.tricks.messages import BID, POINTS
from kaizhuo.tricks.scoring import Outcome


def score(
    bid: Annotated[int, BID],
    points: Annotated[int, POINTS],
    last: Last = "declarer",
    rules: Rules | None = None,
) -> NamedScore:
    return scoring.score(rules or Rules(), Outcome(bid, points, last=last))


class Facts(PackFacts):
    late_minimums: list[int]
    imposed_bid: int
    half: int


def facts(rules: Rules | None = None) -> Facts:
    """The figures that forms and the rules page print."""
    return {
        **pack_facts(rules or Rules()),
        "late_minimums": list(auction.LATE_MINIMUMS.values()),
        "imposed_bid": auction.IMPOSED_BID,
        "half": scoring.HALF,
    }


CALLS = {**TrickCalls(COACH).by_op(), "sandayi54.score": score, "sandayi54.facts": facts}
