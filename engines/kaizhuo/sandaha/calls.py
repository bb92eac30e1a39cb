"""The `sandaha.*` calls (docs/dev/sandaha.md)."""

from typing import Annotated

from kaizhuo.sandaha import scoring
from kaizhuo.sandaha.bots.coach import COACH
from kaizhuo.sandaha.messages import LAST_CARDS
from kaizhuo.sandaha.rules import Rules
from kaizhuo.sandaha.scoring import Ending, Last, NamedScore
from kaizhuo.tricks.calls import PackFacts, TrickCalls, pack_facts
from kaizhuo.tricks.messages import BID, KITTY, POINTS


def score(
    bid: Annotated[int, BID],
    points: Annotated[int, POINTS],
    kitty: Annotated[int, KITTY] = 0,
    last: Last = "declarer",
    last_cards: Annotated[int, LAST_CARDS] = 1,
    surrendered: bool = False,
    rules: Rules | None = None,
) -> NamedScore:
    return scoring.score(
        rules or Rules(), Ending(bid, points, kitty, last, last_cards, surrendered)
    )


def facts(rules: Rules | None = None) -> PackFacts:
    return pack_facts(rules or Rules())


CALLS = {**TrickCalls(COACH).by_op(), "sandaha.score": score, "sandaha.facts": facts}
