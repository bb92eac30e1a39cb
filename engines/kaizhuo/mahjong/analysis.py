"""The analyser: for a hand and each of its discards, how near a win is and what it is worth."""

from dataclasses import dataclass, replace

from kaizhuo.core.text import Text
from kaizhuo.mahjong.chance import EXACT_DRAWS, Search
from kaizhuo.mahjong.goals import Bits, goals, nearest, pack, unpack, useful_kinds
from kaizhuo.mahjong.hands import Hand, Reading, check_size, readings, waits
from kaizhuo.mahjong.payments import capped
from kaizhuo.mahjong.rules import Rules
from kaizhuo.mahjong.scoring import best_reading, total
from kaizhuo.mahjong.tiles import ALL_TILES, check_copies, kinds_in, without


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


def analyse(hand: Hand, seen: str, rules: Rules) -> Analysis:
    unseen = _unseen(hand, seen)
    lines = _ranked(hand, seen, unseen, rules)
    win = _worth(hand, rules) if hand.missing == 0 and readings(hand, rules) else None
    return Analysis(len(unseen), 0 if win else lines[0].distance, win, tuple(lines))


def chances(hand: Hand, seen: str, draws: int, rules: Rules) -> Chances:
    """The likeliest first. Equal chances keep the order of `analyse`."""
    unseen = _unseen(hand, seen)
    draws = min(draws, len(unseen))
    search = Search(goals(hand, seen, rules), pack(hand.tiles), pack(unseen))
    discards = [line.discard for line in _ranked(hand, seen, unseen, rules)]
    found = search.chances([pack(without(hand.tiles, each or "")) for each in discards], draws)
    lines = sorted(map(Chance, discards, found), key=lambda line: -line.chance)
    return Chances(draws, draws <= EXACT_DRAWS, tuple(lines))


def _ranked(hand: Hand, seen: str, unseen: str, rules: Rules) -> list[Line]:
    return sorted((_line(hand, each, seen, unseen, rules) for each in _discards(hand)), key=_rank)


def _rank(line: Line) -> tuple[int, ...]:
    """The nearest, then the widest, then the one whose useful tiles lead to the most 台."""
    return (
        line.distance or len(ALL_TILES),
        -line.left,
        -sum(each.left * each.best.tai for each in line.useful),
        -sum(each.left * each.best.self_draw_tai for each in line.useful),
        -sum(each.left * each.least_tai for each in line.useful),
    )


def _unseen(hand: Hand, seen: str) -> str:
    check_copies(hand.everything + seen)
    check_size(hand, 0, 1)
    return without(ALL_TILES, hand.everything + seen)


def _discards(hand: Hand) -> list[str | None]:
    return [None] if hand.missing else list(kinds_in(hand.tiles))


def _line(hand: Hand, discard: str | None, seen: str, unseen: str, rules: Rules) -> Line:
    kept = hand.minus(discard or "")
    distance, closest = nearest(kept.tiles, goals(kept, seen + (discard or ""), rules))
    worths = {goal: _worth(replace(kept, tiles=unpack(goal)), rules) for goal in closest}
    useful = tuple(
        _useful(tile, unseen.count(tile), pack(kept.tiles + tile) ^ pack(kept.tiles), worths)
        for tile in useful_kinds(kept.tiles, closest)
    )
    left = sum(each.left for each in useful)
    return Line(discard, distance, tuple(waits(kept, rules)), left, useful)


def _useful(tile: str, left: int, next_copy: Bits, worths: dict[Bits, Worth]) -> Useful:
    reached = [worth for goal, worth in worths.items() if goal & next_copy]
    best = max(reached, key=lambda worth: (worth.tai, worth.self_draw_tai))
    return Useful(tile, left, min(worth.tai for worth in reached), best)


def _worth(hand: Hand, rules: Rules) -> Worth:
    groups, items = best_reading(hand, False, rules)
    self_drawn = total(best_reading(hand, True, rules)[1])
    patterns = tuple(item.label for item in items)
    return Worth(
        groups, patterns, capped(total(items), False, rules), capped(self_drawn, True, rules)
    )
