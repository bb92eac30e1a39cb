"""The analyser: for a hand and each of its discards, how near a win is and what it is worth."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from kaizhuo.core.text import Text
from kaizhuo.tiles.hands import Hand, Reading, check_size, readings, waits
from kaizhuo.tiles.pieces import KINDS, check_copies, kinds_in, without
from kaizhuo.tiles.rules import TileRules
from kaizhuo.tiles.scoring import best_reading, tai_of, total
from kaizhuo.tiles.style import AnyStyle


@dataclass(frozen=True)
class Worth:
    """A winning hand's 台 on a discard, with its patterns, and when self-drawn."""

    groups: Reading
    patterns: tuple[Text, ...]
    tai: int
    self_draw_tai: int


@dataclass(frozen=True)
class Useful:
    """A tile that brings a win nearer. Of the nearest wins that use it, `best` is worth most."""

    tile: str
    left: int
    least_tai: int
    best: Worth


@dataclass(frozen=True)
class Line:
    """The hand after one discard, or as it is if it has none to make."""

    discard: str | None
    distance: int | None
    """Tiles lacking for a win that the seen tiles leave open: 1 is 听牌. None if there is none."""
    waits: tuple[str, ...]
    """Those of which none is left are among them."""
    left: int
    useful: tuple[Useful, ...]


@dataclass(frozen=True)
class Analysis:
    unseen: int
    distance: int | None
    win: Worth | None
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Chance:
    discard: str | None
    chance: float


@dataclass(frozen=True)
class Chances:
    draws: int
    exact: bool
    lines: tuple[Chance, ...]


@dataclass(frozen=True)
class Odds:
    """A game's search for the chance of a self-draw."""

    exact_draws: int
    most_draws: int
    search: Callable[[Hand, Sequence[str], str, int, Any], Sequence[float]]
    """From the hand, what each discard keeps of it, the unseen tiles, the draws and the rules."""


def analyse(style: AnyStyle, hand: Hand, seen: str, rules: TileRules) -> Analysis:
    unseen = _unseen(hand, seen, rules)
    lines = _ranked(style, hand, seen, unseen, rules)
    win = _worth(style, hand, rules) if hand.missing == 0 and readings(hand, rules) else None
    return Analysis(len(unseen), 0 if win else lines[0].distance, win, tuple(lines))


def chances(
    style: AnyStyle, odds: Odds, hand: Hand, seen: str, draws: int, rules: TileRules
) -> Chances:
    """The likeliest first. Equal chances keep the order of `analyse`."""
    unseen = _unseen(hand, seen, rules)
    draws = min(draws, len(unseen))
    discards = [line.discard for line in _ranked(style, hand, seen, unseen, rules)]
    kept = [without(hand.tiles, each or "") for each in discards]
    found = odds.search(hand, kept, unseen, draws, rules)
    lines = sorted(map(Chance, discards, found), key=lambda line: -line.chance)
    return Chances(draws, draws <= odds.exact_draws, tuple(lines))


def _ranked(style: AnyStyle, hand: Hand, seen: str, unseen: str, rules: TileRules) -> list[Line]:
    lines = (_line(style, hand, each, seen, unseen, rules) for each in _discards(hand))
    return sorted(lines, key=_rank)


def _rank(line: Line) -> tuple[float, ...]:
    """The nearest, then the widest, then the one whose useful tiles lead to the most 台."""
    return (
        line.distance or inf,
        -line.left,
        -sum(each.left * each.best.tai for each in line.useful),
        -sum(each.left * each.best.self_draw_tai for each in line.useful),
        -sum(each.left * each.least_tai for each in line.useful),
    )


def _unseen(hand: Hand, seen: str, rules: TileRules) -> str:
    check_copies(hand.everything + seen, rules)
    check_size(hand, rules, 0, 1)
    return without(rules.TILES, hand.everything + seen)


def _discards(hand: Hand) -> list[str | None]:
    return [None] if hand.missing else list(kinds_in(hand.tiles))


def _line(
    style: AnyStyle, hand: Hand, discard: str | None, seen: str, unseen: str, rules: TileRules
) -> Line:
    kept = hand.minus(discard or "")
    goals = [
        (without(goal, kept.tiles), _worth(style, replace(kept, tiles=goal), rules))
        for goal in style.nearest(kept, seen + (discard or ""), rules)
    ]
    useful = tuple(
        _useful(tile, unseen.count(tile), reached)
        for tile in KINDS
        if (reached := [worth for lacking, worth in goals if tile in lacking])
    )
    distance, left = len(goals[0][0]) if goals else None, sum(each.left for each in useful)
    return Line(discard, distance, tuple(waits(kept, rules)), left, useful)


def _useful(tile: str, left: int, reached: list[Worth]) -> Useful:
    best = max(reached, key=lambda worth: (worth.tai, worth.self_draw_tai))
    return Useful(tile, left, min(worth.tai for worth in reached), best)


def _worth(style: AnyStyle, hand: Hand, rules: TileRules) -> Worth:
    groups, items = best_reading(style, hand, False, rules)
    patterns, tai = tuple(item.label for item in items), rules.capped(total(items), False)
    return Worth(groups, patterns, tai, tai_of(style, hand, True, rules))
