"""What the 三打一 rules page prints that no call gives it."""

import json
from collections.abc import Mapping
from pathlib import Path

from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.contract import MOST_REDEALS
from kaizhuo.sandayi.dealing import OPENING_CARD
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.trick import Trick
from steps.sample import Move, Sample

__all__ = ["BIDS_MADE", "MOST_REDEALS", "OPENING_CARD", "lead_kind"]

SEAT_NAMES = "东南西北"
_SUITS = {"S": "黑桃", "H": "红桃", "C": "梅花", "D": "方块"}
_JOKERS = {"BJ": "大王", "LJ": "小王"}
BIDS_MADE = json.loads(Path(__file__).with_name("bids.json").read_text("utf-8"))


def lead_kind(trump: str, cards: str) -> str | None:
    """What the cards count as when led; None if they may not be led."""
    shape = Trick(Rules(), trump).shape_of(read_cards(cards))
    return shape.kind if shape else None


def _in_text(code: str) -> str:
    if code in _JOKERS:
        return _JOKERS[code]
    suit = f'<i class="kz-suit" data-suit="{code[0]}" role="img" aria-label="{_SUITS[code[0]]}">'
    return f"{suit}</i>{code[1:]}"


def move_words(move: Move) -> str:
    action = move.action
    match action["type"]:
        case "pass":
            return "不叫"
        case "bid":
            return f"叫 {action['bid']}"
        case "trump":
            return f"亮{_SUITS[action['suit']]}做主"
    verb = {"bury": "扣 ", "top_up": "补 ", "overcall": "反 "}.get(action["type"], "")
    return verb + " ".join(map(_in_text, action["cards"].split()))


def remarks(sample: Sample, notes: Mapping[int, str]) -> dict[int, str]:
    """Each trick ends with its note and who took it."""
    found = dict(notes)
    for move in sample.moves:
        tricks = move.after["tricks"]
        if len(tricks) > len(move.before["tricks"]):
            winner, points = tricks[-1]["winner"], tricks[-1]["points"]
            scored = points and winner != move.after["declarer"]
            gain = f"，闲家得 {points} 分，共 {move.after['points']} 分" if scored else ""
            found[move.at] = f"{notes.get(move.at, '')}{SEAT_NAMES[winner]}家收{gain}。"
    return found
