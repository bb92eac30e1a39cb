"""What this game's rules page prints that no call gives it."""

from docs.tricks.figures import SEAT_NAMES, listed, move_words, remarks
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandaha.rules import BANDS, FORCED_ABOVE, FORCING_TOPS, MANY_STANDING, TOP_BIDS, Rules
from kaizhuo.sandaha.scoring import BIG_FALL, CHEAP_SURRENDER, SMALL_FALL
from kaizhuo.tricks.throws import parts_of, what_stands

__all__ = [
    "BANDS",
    "BIG_FALL",
    "CHEAP_SURRENDER",
    "FORCED_ABOVE",
    "FORCING_TOPS",
    "MANY_STANDING",
    "SEAT_NAMES",
    "SMALL_FALL",
    "TOP_BIDS",
    "move_words",
    "remarks",
    "throw_verdict",
]


def throw_verdict(trump: str, thrown: str, rival: str) -> dict[str, object]:
    """For a `fork`: what comes of a throw, when another seat holds these trumps."""
    ladder, cards, others = Rules().pack.ladder(trump), read_cards(thrown), [read_cards(rival)]
    parts, left = parts_of(cards, ladder), what_stands(cards, others, ladder)
    split = f"拆成 {len(parts)} 手：{'，'.join(map(listed, parts))}。"
    end = "哪一手都没人管得住，<b>甩成了</b>。"
    if left != cards:
        end = f"<b>没甩成</b>，只能出 {listed(left)}，其余的收回。"
    return {"ok": True, "steps": [{"text": text, "rule": "throw"} for text in (split, end)]}
