"""The lesson of 打潜艇. The learner guesses freely; the other fleets lie where the story needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from kaizhuo.core.cards import read_rank, read_suit
from kaizhuo.core.records import Move
from kaizhuo.core.text import Message
from kaizhuo.learn.lessons import Ask, Beat, Lesson, Say, Script
from kaizhuo.submarine.learn import messages as msg
from kaizhuo.submarine.play import BEATS
from kaizhuo.submarine.rules import Rule, Rules
from kaizhuo.submarine.state import Action, Deal, Deploy, Draw, Fire, Throw
from kaizhuo.submarine.view import View

_RULES = Rules(teams=3, size=3)
_GUESSES = ("7", "Q", "3", "9", "A", "5", "J", "2", "8", "K", "4", "10", "6")


@dataclass(frozen=True)
class _Shot:
    shooter: str
    target: str
    hits: tuple[int, ...] = ()
    prompt: tuple[Message, str] | None = None


_BATTLE: tuple[_Shot | Say, ...] = (
    _Shot("S", "H", prompt=(msg.FIRST_SHOT, Rule.SHOT)),
    Say(msg.MISSED, Rule.ORDER),
    _Shot("H", "S", (2,)),
    Say(msg.YOU_ARE_HIT, Rule.SHOT),
    _Shot("C", "H", (1,)),
    _Shot("S", "H", (2, 3), (msg.SUNK_BUT_FIRING, Rule.EVERYONE_FIRES)),
    Say(msg.TWO_AT_ONCE, Rule.DEPLOY),
    _Shot("H", "C", (1,)),
    _Shot("C", "S"),
    _Shot("S", "C", prompt=(msg.SPARE_THE_SUNK, Rule.OUT)),
    _Shot("H", "C"),
    _Shot("C", "S"),
    Say(msg.ROUND_OVER, Rule.OUT),
    _Shot("S", "C", (2,), (msg.VOLLEY, Rule.ORDER)),
    _Shot("S", "C", (3,), (msg.VOLLEY_GOES_ON, Rule.ORDER)),
    Say(msg.LAST_WORD, Rule.END),
    _Shot("C", "S", (1,)),
    _Shot("C", "S"),
    Say(msg.WON, Rule.PLACES),
)
_TASKS = {"H": msg.FIRE_AT_HEARTS, "C": msg.FIRE_AT_CLUBS}


def _script(moves: Sequence[Action]) -> Script:
    throw = next((each for each in moves if isinstance(each, Throw)), Throw("throw", "rock"))
    draw = next((each for each in moves if isinstance(each, Draw)), Draw("draw", 0))
    deploy = next(filter(_is_spread, moves), Deploy("deploy", ("4", "9", "K")))
    assert isinstance(deploy, Deploy)
    battle, fleets = _battle(deploy, [each for each in moves if isinstance(each, Fire)])
    beats: list[Beat] = [
        Say(msg.WELCOME, Rule.TEAMS),
        Ask(msg.THROW, Rule.FIRST, throw, msg.THROW_TASK, accepts=lambda _: True),
        *(Move(seat, Throw("throw", BEATS[throw.hand])) for seat in (1, 2)),
        Ask(msg.DRAW, Rule.JOKER, draw, msg.DRAW_TASK, accepts=lambda _: True),
        Ask(msg.DEPLOY, Rule.DEPLOY, deploy, msg.DEPLOY_TASK, msg.DEPLOY_APART, _is_spread),
        Move(1, Deploy("deploy", fleets["H"])),
        Move(2, Deploy("deploy", fleets["C"])),
        *battle,
    ]
    deal = Deal(_RULES.suits, ("LJ", "BJ") if draw.card else ("BJ", "LJ"))
    return Script(_RULES, deal, beats, _figures)


def _is_spread(action: Action) -> bool:
    ranks = action.ranks if isinstance(action, Deploy) else ()
    return len(ranks) == len(set(map(read_rank, ranks))) == _RULES.size


def _battle(deploy: Deploy, fired: list[Fire]) -> tuple[list[Beat], dict[str, tuple[str, ...]]]:
    """Each shot's rank depends only on what came before, so the story never changes its past."""
    own = tuple(map(read_rank, deploy.ranks))
    taken: dict[str, list[str]] = {"S": list(own), "H": [], "C": []}
    found: dict[tuple[str, int], str] = {}
    beats: list[Beat] = []
    for shot in _BATTLE:
        if isinstance(shot, Say):
            beats.append(shot)
            continue
        rank = next(each for each in _GUESSES if each not in taken[shot.target])
        if shot.target == "S" and shot.hits:
            rank = own[shot.hits[0] - 1]
        elif shot.prompt and fired:
            rank = read_rank(fired.pop(0).rank)
        taken[shot.target].append(rank)
        found |= {(shot.target, number): rank for number in shot.hits}
        beats.append(_beat(shot, Fire("fire", shot.target, rank)))
    numbers = range(1, _RULES.size + 1)
    return beats, {team: tuple(found[team, n] for n in numbers) for team in _TASKS}


def _beat(shot: _Shot, fire: Fire) -> Beat:
    if shot.prompt is None:
        return Move(_RULES.suits.index(shot.shooter), fire)
    aside = msg.HEARTS_FIRST if shot.target == "H" else msg.WASTED
    return Ask(
        *shot.prompt, fire, _TASKS[shot.target], aside, lambda a: read_suit(a.team) == shot.target
    )


def _figures(view: View) -> dict[str, object]:
    return {
        "rank": view.shots[-1].rank if view.shots else None,
        "points": view.result.points["S"] if view.result else None,
    }


LESSONS = {"first": Lesson(msg.TITLE, msg.SUMMARY, _script)}
