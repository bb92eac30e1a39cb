"""The lines from which a lesson's script is written."""

from collections.abc import Sequence
from functools import partial

from kaizhuo.core.records import Move
from kaizhuo.core.text import Message
from kaizhuo.learn.lessons import LEARNER, Ask, Beat, Lesson, Script
from kaizhuo.tiles.learn import messages as msg
from kaizhuo.tiles.rules import MOST_SEATS, TileRules
from kaizhuo.tiles.state import Play
from kaizhuo.tiles.view import View
from kaizhuo.tiles.wall import Deal


def discards(seat: int, tiles: str, seats: int = MOST_SEATS) -> list[Move[Play]]:
    """One tile from each seat in turn."""
    return [Move((seat + at) % seats, Play("discard", tile)) for at, tile in enumerate(tiles)]


def discard(text: Message, rule: str, tile: str, aside: Message | None = None) -> Ask:
    return Ask(text, rule, Play("discard", tile), partial(msg.DISCARD, tile=tile), aside)


def _figures(view: View) -> dict[str, object]:
    score = view.result and view.result.outcome.score
    return {
        "base": view.match.base,
        "per_tai": view.match.per_tai,
        "dealer_tai": view.standing.dealer_tai,
        "tai": score and score.tai,
        "gain": score and score.payments[LEARNER],
    }


def lesson(
    title: Message, summary: Message, rules: TileRules, deal: Deal, beats: Sequence[Beat]
) -> Lesson:
    return Lesson(title, summary, lambda _: Script(rules, deal, beats, _figures))
