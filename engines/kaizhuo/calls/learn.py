"""The `learn.*` calls: lessons and practice (docs/dev/learning.md)."""

from collections.abc import Mapping
from random import Random
from typing import TypedDict, TypeVar

from kaizhuo.core.codec import Json, decode, excerpt
from kaizhuo.core.errors import BadRequest
from kaizhuo.core.game import Action, View
from kaizhuo.core.messages import NOT_A_CHOICE
from kaizhuo.core.text import Text
from kaizhuo.learn import lessons
from kaizhuo.learn import messages as msg
from kaizhuo.learn.exercises import Exercise
from kaizhuo.registry import GameName, Parts

T = TypeVar("T")


class Titled(TypedDict):
    id: str
    title: Text


class Summarised(Titled):
    summary: Text


class Contents(TypedDict):
    lessons: list[Summarised]
    kinds: list[Titled]


class Posed(TypedDict):
    puzzle: dict[str, Json]
    """Only its kind reads it."""
    exercise: Exercise


def _named(among: Mapping[str, T], name: str, field: str) -> T:
    if name not in among:
        raise BadRequest(NOT_A_CHOICE(field=field, choices=list(among), value=excerpt(name)))
    return among[name]


def contents(game: GameName) -> Contents:
    return {
        "lessons": [
            {"id": name, "title": each.title(), "summary": each.summary()}
            for name, each in Parts(game).lessons.items()
        ],
        "kinds": [
            {"id": name, "title": each.title()} for name, each in Parts(game).exercises.items()
        ],
    }


def lesson(
    game: GameName, lesson: str, moves: list[Action]
) -> lessons.Scene[View, Action] | lessons.Aside:
    referee = Parts(game).game
    made = [decode(referee.action_type, move, "moves") for move in moves]
    return lessons.play(referee, _named(Parts(game).lessons, lesson, "lesson"), made)


def exercise(
    game: GameName,
    kind: str,
    seed: int | None = None,
    puzzle: dict[str, Json] | None = None,
    rules: dict[str, Json] | None = None,
) -> Posed:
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
