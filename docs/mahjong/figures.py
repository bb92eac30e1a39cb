"""Tiles and figures for the pages. The markup is that of playground/games/mahjong/tiles.ts."""

import json
from base64 import urlsafe_b64encode
from collections.abc import Sequence

from kaizhuo.mahjong.chance import EXACT_DRAWS, MAX_DRAWS
from kaizhuo.mahjong.goals import winning
from kaizhuo.mahjong.rules import COPIES, DEFAULTS, MAX_COUNTED_STREAK, SETS_TO_WIN
from kaizhuo.tiles.payments import BASE, PER_TAI
from kaizhuo.tiles.pieces import BLACK, RED, RUNS
from steps.pages import ask

# What the pages read besides the functions below.
__all__ = ["BLACK", "EXACT_DRAWS", "MAX_COUNTED_STREAK", "MAX_DRAWS", "PATTERNS"]

dealer_tai = DEFAULTS.dealer_extra
PATTERNS = {
    name: {**vars(each), "tai": DEFAULTS.tai[name]} for name, each in DEFAULTS.PATTERNS.items()
}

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
) -> str:
    """A hand that opens in the analyser. The build stops unless it really scores `name`."""
    win = {"winner": 0, "dealer": 0, "discarder": 1, "rules": {"added_kong": True}, **win}
    scored = ask("mahjong.score", hand=hand, melds=melds, concealed_kongs=kongs, **win)
    if name not in [item["name"] for item in scored["items"]]:
        raise ValueError(f"{hand} {melds} {kongs} does not score {name}")
    laid = [(each, _claim(each)) for each in melds] + [(each, "暗杠") for each in kongs]
    shown = "".join(map(_set, hand.split())) + "".join(
        f'<span class="mj-laid">{_set(faces)}<small>{how}</small></span>' for faces, how in laid
    )
    link = _lab_link(lab_input(hand.replace(" ", ""), melds, kongs))
    parts = "＋".join(f"{item['label']} {item['tai']}" for item in scored["items"])
    how = "自摸" if win["discarder"] is None else "胡别人"
    return (
        f'<p><a class="mj-pattern" href="{link}"><span class="mj-groups">{shown}</span></a></p>\n'
        f'<p class="kz-note">这手牌{how}：{parts}，算 {scored["tai"]} 台。</p>'
    )


def _claim(meld: str) -> str:
    return "吃" if meld in RUNS else "明杠" if len(meld) == COPIES else "碰"


def _lab_link(lab: dict[str, object]) -> str:
    """From the rules page, packed as playground/ui/url-state.ts does."""
    text = json.dumps(lab, ensure_ascii=False, separators=(",", ":"))
    return f"lab/?hand=1.{urlsafe_b64encode(text.encode()).decode().rstrip('=')}"
