"""Tiles and figures for the pages. The markup is that of playground/games/mahjong/tiles.ts."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Sequence

from docs.mahjong.scenes import Scene
from kaizhuo.mahjong.chance import EXACT_DRAWS, MAX_DRAWS
from kaizhuo.mahjong.goals import winning
from kaizhuo.mahjong.rules import COPIES, DEFAULTS, MAX_COUNTED_STREAK, SETS_TO_WIN
from kaizhuo.tiles.payments import BASE, PER_TAI
from kaizhuo.tiles.pieces import BLACK, RED, RUNS
from steps.asking import ask
from steps.sample import Move, Sample

# What the pages read besides the functions below.
__all__ = ["BLACK", "EXACT_DRAWS", "MAX_COUNTED_STREAK", "MAX_DRAWS", "PATTERNS"]

dealer_tai = DEFAULTS.dealer_extra
PATTERNS = {
    name: {**vars(each), "tai": DEFAULTS.tai[name]} for name, each in DEFAULTS.PATTERNS.items()
}

SEAT_NAMES = "东南西北"
Course = tuple[str, str, object]

_CALLS = {"pass": "过", "chow": "吃", "pung": "碰", "kong": "杠", "win": "胡"}
_FACE_DOWN = "_"
_LAB_DRAWS = 3


def _tile(face: str) -> str:
    if face == _FACE_DOWN:
        return '<span class="mj-tile" data-back></span>'
    red, colour = (" data-red", "红") if face in RED else ("", "黑")
    return f'<span class="mj-tile"{red} role="img" aria-label="{colour}{face}"><b>{face}</b></span>'


def _set(faces: str) -> str:
    return f'<span class="mj-set">{"".join(map(_tile, faces))}</span>'


def _groups(groups: str) -> str:
    return f'<span class="mj-groups">{"".join(map(_set, groups.split()))}</span>'


def tiles(groups: str) -> str:
    """In running text: `tiles("將士象 卒卒")`."""
    return f'<span class="mj-inline">{_groups(groups)}</span>'


def figure(*captioned: tuple[str, str]) -> str:
    """Tiles on felt, each lot over its caption."""
    lots = "".join(f"<span>{_groups(groups)}{caption}</span>" for groups, caption in captioned)
    return f'<div class="kz-felt mj-figure">{lots}</div>'


def winning_hands(quad_as_pairs: bool) -> int:
    return len(winning(SETS_TO_WIN, quad_as_pairs))


def lab_input(hand: str, melds: Sequence[str] = (), kongs: Sequence[str] = ()) -> dict[str, object]:
    sets = {"melds": melds, "concealed_kongs": kongs}
    return {"hand": hand, **sets, "seen": "", "draws": _LAB_DRAWS, "rules": {}}


def win_input(**changes: object) -> dict[str, object]:
    """For `kz-mahjong-score`, where the dealer is seat 0."""
    return {
        **{"by": "tiles", "hand": "", "melds": [], "concealed_kongs": [], "tai": 1},
        **{"events": [], "extras": [], "winner": 0, "discarder": None, "streak": 0},
        **{"base": BASE, "per_tai": PER_TAI, "rules": {}},
        **changes,
    }


def pattern(
    name: str, hand: str, melds: Sequence[str] = (), kongs: Sequence[str] = (), **win: object
) -> tuple[str, dict[str, object]]:
    """A hand that opens in the analyser, and its call, which must really score `name`."""
    held = {"hand": hand, "melds": melds, "concealed_kongs": kongs}
    request = {**held, "winner": 0, "dealer": 0, "discarder": 1, **win}
    scored = ask("mahjong.score", **request)
    if name not in [item["name"] for item in scored["items"]]:
        raise ValueError(f"{hand} {melds} {kongs} does not score {name}")
    laid = [(each, _claim(each)) for each in melds] + [(each, "暗杠") for each in kongs]
    shown = "".join(map(_set, hand.split())) + "".join(
        f'<span class="mj-laid">{_set(faces)}<small>{how}</small></span>' for faces, how in laid
    )
    link = _lab_link(lab_input(hand.replace(" ", ""), melds, kongs))
    picture = f'<a class="mj-pattern" href="{link}"><span class="mj-groups">{shown}</span></a>'
    return f"<p>{picture}</p>", {"op": "mahjong.score", **request}


def _claim(meld: str) -> str:
    return "吃" if meld in RUNS else "明杠" if len(meld) == COPIES else "碰"


def _lab_link(lab: dict[str, object]) -> str:
    """From the rules page, packed as playground/ui/url-state.ts does."""
    text = json.dumps(lab, ensure_ascii=False, separators=(",", ":"))
    return f"lab/?hand=1.{urlsafe_b64encode(text.encode()).decode().rstrip('=')}"


def _course(label: str, scene: Scene, action: str, tile: str = "") -> Course:
    """The reader's hand, beside the tile that the action is about."""
    held = [(scene.hand, "你的牌"), *((each, "已经亮出") for each in scene.melds)]
    wanted = [] if tile else [(scene.tile, "你摸到" if scene.drawn else "别家打")]
    verb = f"打“{tile}”" if tile else "自摸" if scene.drawn else _CALLS[action]
    return label, figure(*held, *wanted), scene.verdict(action, tile, f"可以{verb}。")


def after_a_chow() -> list[Course]:
    scene = Scene("將士象馬炮炮兵", "象 chow")
    return [_course(f"打{tile}", scene, "discard", tile) for tile in "象馬兵"]


def chowing_back() -> list[Course]:
    return [
        _course(f"上一张打的是{own}", Scene("車包帥帥仕炮兵", f"相 {own} 俥 傌 馬"), "chow")
        for own in "馬卒"
    ]


def after_passing_a_win() -> list[Course]:
    hand, passed = "將士象炮炮兵兵", "車 卒 炮"
    return [
        _course("对家接着打兵", Scene(hand, f"{passed} 兵"), "win"),
        _course("自己摸到兵", Scene(hand, f"{passed} 相 俥", draw="兵"), "win"),
        _course("打过一张，下家打兵", Scene(hand, f"{passed} 相 俥 傌 兵"), "win"),
    ]


def after_passing_a_pung() -> list[Course]:
    hand, passed = "將馬帥炮炮兵兵", "相 卒 俥 兵"
    return [
        _course("上家也打兵", Scene(hand, f"{passed} 兵"), "pung"),
        _course("上家打炮", Scene(hand, f"{passed} 炮"), "pung"),
        _course("打过一张，下家打兵", Scene(hand, f"{passed} 相 卒 兵"), "pung"),
    ]


def two_winners() -> list[Course]:
    scenes = {"上家打炮": "炮", "下家打炮": "相 帥 炮"}
    return [
        _course(label, Scene("將士象兵兵俥傌", moves, opposite="車馬包卒卒俥傌"), "win")
        for label, moves in scenes.items()
    ]


def dealt(sample: Sample) -> str:
    seats = enumerate(SEAT_NAMES)
    return figure(*((sample.view(0, at)["seats"][at]["tiles"], f"{name}家") for at, name in seats))


def move_words(move: Move) -> str:
    drawn, offered, kind = move.before["own"]["drawn"], move.before["offered"], move.action["type"]
    if offered:
        return f"不要 {tiles(offered)}" if kind == "pass" else f"{_CALLS[kind]} {tiles(offered)}"
    draw = f"摸 {tiles(drawn)} " if drawn and move.at > 1 else ""
    if kind == "win":
        return f"{draw}自摸"
    return f"{draw}{'打' if kind == 'discard' else '杠'} {tiles(move.action['tile'])}"
