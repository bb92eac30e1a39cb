"""The exercises, on hands of five tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step
from kaizhuo.learn.exercises import Exercise, Kind, Option, Row
from kaizhuo.learn.messages import NOT_A_PUZZLE
from kaizhuo.mahjong32.learn import messages as msg
from kaizhuo.mahjong32.rules import ALL_TILES, GENERALS, PAIRS, Rule, Rules
from kaizhuo.mahjong32.shapes import SETS
from kaizhuo.mahjong32.style import STYLE
from kaizhuo.tiles.analysis import Line, analyse
from kaizhuo.tiles.hands import Hand, check_size, read_hand
from kaizhuo.tiles.learn.messages import HELD
from kaizhuo.tiles.learn.practice import exercises
from kaizhuo.tiles.notation import read_tiles
from kaizhuo.tiles.pieces import holds, kinds_in, meld_kind, sort


def _winning_hand(rules: Rules, rng: Random, claiming: float) -> Hand:
    one = rng.choice(SETS)
    pair = rng.choice([x for x in (*PAIRS, GENERALS) if holds(ALL_TILES, one + x)])
    if rng.random() < claiming and not rules.without_move(meld_kind(one)):
        return Hand(pair, (one,))
    return Hand(sort(one + pair))


@dataclass(frozen=True)
class Choice:
    hand: str
    seen: str


def _ranked(rules: Rules, choice: Choice) -> tuple[Hand, Sequence[Line]] | None:
    """The discards, if one of them is plainly the best."""
    hand = read_hand(rules, choice.hand)
    check_size(hand, rules, 0)
    found = analyse(STYLE, hand, read_tiles(choice.seen), rules)
    speeds = [(line.distance, line.left) for line in found.lines]
    return None if found.win or speeds[0] == speeds[1] else (hand, found.lines)


def _invent_choice(rules: Rules, rng: Random) -> Choice:
    while True:
        tiles = rng.sample(ALL_TILES, rules.winning_size + rng.randrange(3, 9))
        choice = Choice(sort(tiles[: rules.winning_size]), sort(tiles[rules.winning_size :]))
        if _ranked(rules, choice):
            return choice


def _pose_choice(rules: Rules, choice: Choice) -> Exercise:
    if not (ranked := _ranked(rules, choice)):
        raise Impossible(NOT_A_PUZZLE(), Rule.WAITS)
    hand, lines = ranked
    options = [Option(tile == lines[0].discard, tiles=[tile]) for tile in kinds_in(hand.tiles)]
    rows = [Row(HELD(), tiles=[hand.tiles]), Row(msg.SEEN(), tiles=[*read_tiles(choice.seen)])]
    return Exercise(msg.WHICH_DISCARD(), rows, options, [*map(_prospect, lines)])


def _prospect(line: Line) -> Step:
    words = msg.NO_WAY if line.distance is None else msg.AWAY if line.distance > 1 else msg.READY
    useful = [each.tile for each in line.useful]
    return Step(
        words(tile=line.discard, lacking=line.distance, useful=useful, left=line.left), Rule.WAITS
    )


_SHARED = exercises(STYLE, _winning_hand)
# Four tiles' waits are plain at a glance. The skill is in counting what is left.
EXERCISES = {
    "discard": Kind(msg.DISCARD_TITLE, Choice, _invent_choice, _pose_choice),
    "tai": _SHARED["tai"],
    "score": _SHARED["score"],
}
