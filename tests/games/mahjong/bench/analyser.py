"""How long the 象棋麻將 analyser's search takes, and how far off its estimate is."""

from random import Random
from statistics import mean, median
from time import process_time

from kaizhuo.mahjong.chance import EXACT_DRAWS, MAX_DRAWS, ODDS, Search
from kaizhuo.mahjong.goals import goals, pack
from kaizhuo.mahjong.rules import ALL_TILES, DEFAULTS
from kaizhuo.mahjong.style import STYLE
from kaizhuo.tiles.analysis import chances
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.pieces import sort, without

HANDS = 20


def _random_hands(size: int) -> list[Hand]:
    rng = Random(0)
    return [Hand(sort(rng.sample(ALL_TILES, size))) for _ in range(HANDS)]


def _seconds(hand: Hand, draws: int) -> float:
    began = process_time()
    chances(STYLE, ODDS, hand, "", draws, DEFAULTS)
    return process_time() - began


def _error(hand: Hand, draws: int) -> float:
    held = pack(hand.tiles)
    search = Search(goals(hand, "", DEFAULTS), held, pack(without(ALL_TILES, hand.tiles)))
    return abs(search.chances([held], draws)[0] - search.exact(held, draws))


def main() -> None:
    for draws in (EXACT_DRAWS - 1, EXACT_DRAWS, MAX_DRAWS):
        times = [_seconds(hand, draws) for hand in _random_hands(8)]
        print(f"{draws} draws: median {median(times):.2f} s, slowest {max(times):.2f} s of CPU")
    for draws in (EXACT_DRAWS + 1, EXACT_DRAWS + 2):
        errors = [100 * _error(hand, draws) for hand in _random_hands(7)]
        print(f"{draws} draws: off by {mean(errors):.2f} points, at most {max(errors):.2f}")
