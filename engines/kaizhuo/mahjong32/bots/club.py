"""Level 2: the nearest hand, and of those the one that most unseen tiles help."""

from random import Random

from kaizhuo.core.game import pick_best
from kaizhuo.mahjong32.bots.position import Position
from kaizhuo.tiles.bots.beginner import keenness
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.state import Action


def choose(position: Position, rng: Random) -> Action:
    def speed(hand: Hand) -> tuple[bool, int, int]:
        useful = len(position.useful(hand))
        return useful > 0, -position.lacking(hand), useful

    merits = {x: (max(map(speed, position.kept_after(x))), keenness(x)) for x in position.options}
    return pick_best(merits, rng)
