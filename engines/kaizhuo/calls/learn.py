"""The `learn.*` calls: lessons and practice (docs/dev/learning.md)."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from kaizhuo.core.codec import Json, decode, excerpt
from kaizhuo.core.errors import BadRequest
from kaizhuo.core.messages import NOT_A_CHOICE
from kaizhuo.learn import lessons
from kaizhuo.learn import messages as msg
from kaizhuo.registry import GameName, Parts

T = TypeVar("T")


def _named(among: Mapping[str, T], name: str, field: str) -> T:
    if name not in among:
        raise BadRequest(NOT_A_CHOICE(field=field, choices=list(among), value=excerpt(name)))
    return among[name]


def contents(game: GameName) -> dict[str, object]:
    return {
        "lessons": [
            {"id": name, "title": each.title(), "summary": each.summary()}
            for name, each in Parts(game).lessons.items()
        ],
        "kinds": [
            {"id": name, "title": each.title()} for name, each in Parts(game).exercises.items()
        ],
    }


def lesson(game: GameName, lesson: str, moves: list[Json]) -> lessons.Scene | lessons.Aside:
    referee = Parts(game).game
    made = [decode(referee.action_type, move, "moves") for move in moves]
    return lessons.play(referee, _named(Parts(game).lessons, lesson, "lesson"), made)


def exercise(
    game: GameName,
    kind: str,
    seed: int | None = None,
    puzzle: dict[str, Json] | None = None,
    rules: dict[str, Json] | None = None,
) -> dict[str, object]:
    """A seed invents a puzzle; a puzzle is posed again."""
    if seed is not None and puzzle is not None:
        raise BadRequest(msg.SEED_OR_PUZZLE())
    chosen, resolved = (
        _named(Parts(game).exercises, kind, "kind"),
        Parts(game).rules.from_json(rules or {}),
    )
    if puzzle is None:
        posed = chosen.invent(resolved, Random(seed))
    else:
        posed = decode(chosen.puzzle_type, puzzle, "puzzle")
    return {"puzzle": posed, "exercise": chosen.pose(resolved, posed)}


CALLS = {"learn.contents": contents, "learn.lesson": lesson, "learn.exercise": exercise}
