"""The exercises, on hands of eight tiles."""

from random import Random

from kaizhuo.mahjong.rules import COPIES, SETS_TO_WIN, Rules
from kaizhuo.mahjong.style import STYLE
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.learn.practice import exercises
from kaizhuo.tiles.pieces import BLACK, KINDS, RED, RUNS, sort


def _winning_hand(_: Rules, rng: Random, claiming: float) -> Hand:
    kinds = rng.choice((KINDS, KINDS, BLACK, RED))
    if rng.random() < 0.12:
        return Hand(sort(rng.sample(kinds, 4) * 2))
    sets = [run for run in RUNS if run[0] in kinds] * 4 + [tile * 3 for tile in kinds]
    while True:
        tiles, melds, kongs = rng.choice(kinds) * 2, list[str](), list[str]()
        for group in rng.choices(sets, k=SETS_TO_WIN):
            if rng.random() >= claiming:
                tiles += group
            elif group in RUNS or rng.random() < 0.5:
                melds.append(group)
            else:
                rng.choice((melds, kongs)).append(group[0] * COPIES)
        hand = Hand(sort(tiles), tuple(melds), tuple(kongs))
        if max(map(hand.everything.count, kinds)) <= COPIES:
            return hand


EXERCISES = exercises(STYLE, _winning_hand)
