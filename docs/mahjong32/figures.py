"""What the pages of the 32-tile game compute."""

from functools import partial

from docs.tiles import figures as family
from docs.tiles import scenes
from docs.tiles.scenes import Course, course
from kaizhuo.mahjong32.chance import MAX_DRAWS
from kaizhuo.mahjong32.rules import ALL_TILES, PATTERNS, TABLES
from kaizhuo.mahjong32.shapes import WINS
from steps.asking import ask

# What the pages read besides the functions below.
__all__ = ["MAX_DRAWS", "PATTERNS", "TABLES", "WINS", "family"]

Scene = partial(scenes.Scene, "mahjong32")


def one_side(kinds: str) -> str:
    """Its sixteen tiles, in groups that a narrow page can break between."""
    groups = (kinds[:3], kinds[3:6], kinds[6:])
    return " ".join("".join(tile for tile in ALL_TILES if tile in group) for group in groups)


def wall_left(players: int) -> int:
    record = ask("game.new", game="mahjong32", seed=0, rules={"players": players})["record"]
    return int(ask("game.view", record=record, seat=None)["view"]["left"])


def two_winners() -> list[Course]:
    orders = {"上家打炮": "炮", "下家打炮": "相 帥 炮"}
    return [
        course(label, Scene("兵兵俥傌", moves, opposite="卒卒俥傌"), "win")
        for label, moves in orders.items()
    ]


def after_passing_a_win() -> list[Course]:
    return [
        course(f"对家接着打{tile}", Scene("卒卒兵兵", f"將 帥 卒 {tile}"), "win") for tile in "卒兵"
    ]
