"""Telling a sample hand of the 三打一 family."""

from collections.abc import Iterable, Mapping

from steps.sample import Move, Sample

SEAT_NAMES = "东南西北"
_SUITS = {"S": "黑桃", "H": "红桃", "C": "梅花", "D": "方块"}
_JOKERS = {"BJ": "大王", "LJ": "小王"}


def _in_text(code: str) -> str:
    if code in _JOKERS:
        return _JOKERS[code]
    suit = f'<i class="kz-suit" data-suit="{code[0]}" role="img" aria-label="{_SUITS[code[0]]}">'
    return f"{suit}</i>{code[1:]}"


def listed(cards: Iterable[str]) -> str:
    return " ".join(map(_in_text, cards))


def move_words(move: Move) -> str:
    action = move.action
    match action["type"]:
        case "pass":
            return "不叫"
        case "bid":
            return f"叫 {action['bid']}"
        case "trump":
            return f"定{_SUITS[action['suit']]}做主"
    verb = {"bury": "扣 ", "top_up": "补 ", "overcall": "反 "}.get(action["type"], "")
    cards, trick = action["cards"].split(), move.after["trick"]
    if trick and len(trick["plays"]) == 1 and trick["returned"]:
        return f"甩 {listed(cards)}，没甩成，出 {listed(trick['plays'][0]['cards'])}"
    return verb + listed(cards)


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
