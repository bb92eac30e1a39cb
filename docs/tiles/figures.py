"""Tiles for either game's pages. The markup is that of playground/tiles/tiles.ts."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Sequence

from kaizhuo.tiles.payments import BASE, PER_TAI
from kaizhuo.tiles.pieces import BLACK, RED, RUNS, meld_kind
from steps.asking import ask
from steps.sample import Move, Sample

# What the pages read besides the functions below.
__all__ = ["BLACK", "RUNS"]

SEAT_NAMES = "东南西北"
CALLS = {"pass": "过", "chow": "吃", "pung": "碰", "kong": "杠", "win": "胡"}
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


def lab_input(hand: str, melds: Sequence[str] = (), kongs: Sequence[str] = ()) -> dict[str, object]:
    sets = {"melds": melds, "concealed_kongs": kongs}
    return {"hand": hand, **sets, "seen": "", "draws": _LAB_DRAWS, "rules": {}}


def win_input(**changes: object) -> dict[str, object]:
    """For the calculator, where the dealer is seat 0."""
    return {
        **{"by": "tiles", "hand": "", "melds": [], "concealed_kongs": [], "tai": 1},
        **{"events": [], "extras": [], "winner": 0, "discarder": None, "streak": 0},
        **{"base": BASE, "per_tai": PER_TAI, "rules": {}},
        **changes,
    }


def pattern(
    game: str,
    name: str,
    hand: str,
    melds: Sequence[str] = (),
    kongs: Sequence[str] = (),
    **win: object,
) -> tuple[str, dict[str, object]]:
    """A hand that opens in the analyser, and its call, which must really score `name`."""
    held = {"hand": hand, "melds": melds, "concealed_kongs": kongs}
    request = {**held, "winner": 0, "dealer": 0, "discarder": 1, **win}
    scored = ask(f"{game}.score", **request)
    if name not in [item["name"] for item in scored["items"]]:
        raise ValueError(f"{hand} {melds} {kongs} does not score {name}")
    laid = [(each, _claim(each)) for each in melds] + [(each, "暗杠") for each in kongs]
    shown = "".join(map(_set, hand.split())) + "".join(
        f'<span class="mj-laid">{_set(faces)}<small>{how}</small></span>' for faces, how in laid
    )
    link = _lab_link(lab_input(hand.replace(" ", ""), melds, kongs))
    picture = f'<a class="mj-pattern" href="{link}"><span class="mj-groups">{shown}</span></a>'
    return f"<p>{picture}</p>", {"op": f"{game}.score", **request}


def _claim(meld: str) -> str:
    return {**CALLS, "kong": "明杠"}[meld_kind(meld)]


def _lab_link(lab: dict[str, object]) -> str:
    """From the rules page, packed as playground/ui/url-state.ts does."""
    text = json.dumps(lab, ensure_ascii=False, separators=(",", ":"))
    return f"lab/?hand=1.{urlsafe_b64encode(text.encode()).decode().rstrip('=')}"


def dealt(sample: Sample) -> str:
    seats = enumerate(SEAT_NAMES)
    return figure(*((sample.view(0, at)["seats"][at]["tiles"], f"{name}家") for at, name in seats))


def move_words(move: Move) -> str:
    drawn, offered, kind = move.before["own"]["drawn"], move.before["offered"], move.action["type"]
    if offered:
        return f"不要 {tiles(offered)}" if kind == "pass" else f"{CALLS[kind]} {tiles(offered)}"
    draw = f"摸 {tiles(drawn)} " if drawn and move.at > 1 else ""
    if kind == "win":
        return f"{draw}自摸"
    return f"{draw}{'打' if kind == 'discard' else '杠'} {tiles(move.action['tile'])}"
