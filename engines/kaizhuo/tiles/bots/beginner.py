"""Level 1: moves toward the nearest win. It counts no tiles, and ignores 台 and danger."""

from random import Random

from kaizhuo.core.game import pick_best
from kaizhuo.tiles.bots.position import TAKINGS, Position
from kaizhuo.tiles.state import Action


def choose(position: Position, rng: Random) -> Action:
    return pick_best({action: _merit(position, action) for action in position.options}, rng)


def _merit(position: Position, action: Action) -> tuple[int, int]:
    return -min(map(position.lacking, position.kept_after(action))), keenness(action)


def keenness(action: Action) -> int:
    """Between equals, a kong's extra draw or 听牌's 台 wins, and taking a discard loses."""
    return -1 if action.type in TAKINGS else int("kong" in action.type or action.type == "ready")
