"""The table of places, a dispute and the sample hand on the 打潜艇 rules page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kaizhuo.core.cards import SUITS
from kaizhuo.submarine.notation import team_name
from kaizhuo.submarine.rules import CROWDED_ABOVE, MAX_SIZE, Rule
from kaizhuo.submarine.scoring import CHEATING_COST, score
from steps.asking import ask
from steps.sample import Move, Sample

__all__ = ["CHEATING_COST", "CROWDED_ABOVE", "MAX_SIZE", "endings"]

TEAM_NAMES = [team_name(suit).render() for suit in SUITS]
_NAMES = dict(zip(SUITS, TEAM_NAMES, strict=True))
_THROWS = {"rock": "石头", "scissors": "剪刀", "paper": "布"}

_TRADITIONAL = {(1, 1, 1, 1), (2, 1, 1), (1, 2, 1), (1, 3), (1, 1, 1), (2, 1)}
"""The endings, as sizes of tied groups from the top, that need no ruling of ours."""


@dataclass(frozen=True)
class Ending:
    name: str
    points: list[int]
    ruled: bool


def endings(teams: int) -> list[Ending]:
    found = [_ending(groups) for groups in _ties(teams)]
    return sorted(found, key=lambda ending: ending.ruled)


def _ties(teams: int) -> Iterator[tuple[int, ...]]:
    for first in range(1, teams):
        yield from ((first, *rest) for rest in _ties(teams - first))
    yield (teams,)


def _ending(groups: tuple[int, ...]) -> Ending:
    rounds: list[int | None] = []
    ties = []
    for index, size in enumerate(groups):
        if size > 1:
            ties.append(f"第{'、'.join('一二三四'[len(rounds) :][:size])}并列")
        rounds += [None if not index and size == 1 else len(groups) - index] * size
    points = score(dict(zip(SUITS, rounds, strict=False))).points
    name = "同归于尽" if len(groups) == 1 else "，".join(ties) or "没有并列"
    return Ending(name, list(points.values()), groups not in _TRADITIONAL)


def after_sinking() -> Iterator[tuple[str, str, object]]:
    """Who fires in the round in which 红桃 1 号 is hit, and in the next."""
    game = {"teams": SUITS[:3], "size": 2, "first": "S", "clockwise": True}
    for label, number, afloat in (("这一轮", 1, {}), ("下一轮", 2, {"H": [2]})):
        order = ask("submarine.order", **game, round=number, afloat=afloat)["order"]
        boats = " → ".join(f"{_NAMES[boat[0]]} {boat[1:]} 号" for boat in order)
        text = f"红桃 1 号{'照样开火' if 'H1' in order else '不再开火'}。"
        verdict = {"ok": True, "steps": [{"text": text, "rule": Rule.EVERYONE_FIRES}]}
        yield label, f"<p>{boats}</p>", verdict


def move_words(move: Move) -> str:
    action = move.action
    match action["type"]:
        case "throw":
            return f"出{_THROWS[action['hand']]}"
        case "draw":
            return "抽鬼牌"
        case "deploy":
            return f"藏在 {'、'.join(action['ranks'])}"
    shot = move.after["shots"][-1]
    hits = "、".join(map(str, shot["hits"]))
    aim = f"{shot['shooter']['number']} 号打{_NAMES[shot['team']]} {shot['rank']}"
    return f"{aim}，<mark>{hits} 号中弹</mark>" if hits else aim


def remarks(sample: Sample, notes: Mapping[int, str]) -> dict[int, str]:
    """Each round ends with its note and the host's count; the last, with the score."""
    ends = {move.before["round"]: move.at for move in sample.moves}
    found = dict(notes)
    for count in sample.end["counts"]:
        afloat = "、".join(f"{_NAMES[team]} {left} 艘" for team, left in count["afloat"].items())
        out = "".join(step["text"] for step in count["out"])
        at = ends[count["round"]]
        found[at] = f"{notes.get(at, '')}第 {count['round']} 轮打完：{afloat}。{out}"
    found[len(sample.moves)] += "".join(step["text"] for step in sample.end["result"]["steps"])
    return found
