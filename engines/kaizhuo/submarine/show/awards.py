"""An evening's awards, from the shots of its finished games."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from kaizhuo.core.cards import SUITS
from kaizhuo.core.text import Text
from kaizhuo.submarine.order import Boat
from kaizhuo.submarine.show import messages as msg
from kaizhuo.submarine.state import Shot
from kaizhuo.table.compere import Deeds

Who = TypeVar("Who", bound=Hashable)

MOST_NAMED = 4
_AWARDS = {
    "sank": (msg.BEST_SHOT, msg.BEST_SHOT_FOR, 1),
    "lasted": (msg.LONGEST_AFLOAT, msg.LONGEST_AFLOAT_FOR, 1),
    "blast": (msg.BIGGEST_BLAST, msg.BIGGEST_BLAST_FOR, 2),
    "avenged": (msg.AVENGER, msg.AVENGER_FOR, 1),
    "missed": (msg.SPLASHER, msg.SPLASHER_FOR, 2),
}
"""For each deed: the award, its reason, and the least that earns it."""


@dataclass(frozen=True)
class Award:
    title: Text
    names: list[Text]
    reason: Text


def credit(
    shots: Sequence[Shot], crews: Sequence[Sequence[Who]], earlier: Mapping[Who, Deeds]
) -> dict[Who, Deeds]:
    """`earlier` with one more game. `crews` has who held each submarine, by team and number."""
    hit_by = {Boat(shot.team, n): at for at, shot in enumerate(shots) for n in shot.hits}
    lasted: dict[Who, dict[Boat, int]] = {}
    for team, crew in zip(SUITS, crews, strict=False):
        for number, who in enumerate(crew, 1):
            boat = Boat(team, number)
            lasted.setdefault(who, {})[boat] = hit_by.get(boat, len(shots))
    deeds = dict(earlier)
    for who, boats in lasted.items():
        own = [(at, shot) for at, shot in enumerate(shots) if shot.shooter in boats]
        old = earlier.get(who, {})
        gained = {
            "sank": sum(len(shot.hits) for _, shot in own),
            "lasted": max(boats.values()),
            "avenged": sum(len(shot.hits) for at, shot in own if at > boats[shot.shooter]),
            "missed": sum(not shot.hits for _, shot in own),
        }
        blast = max([old.get("blast", 0), *(len(shot.hits) for _, shot in own)])
        deeds[who] = {deed: old.get(deed, 0) + n for deed, n in gained.items()} | {"blast": blast}
    return deeds


def awards(people: Sequence[tuple[Text, Deeds]]) -> list[Award]:
    """Those who are level share an award."""
    given = []
    for deed, (title, reason, least) in _AWARDS.items():
        best = max((deeds.get(deed, 0) for _, deeds in people), default=0)
        if best >= least:
            names = [name for name, deeds in people if deeds.get(deed) == best]
            why = reason(count=best)
            if len(names) > MOST_NAMED:
                why = msg.SHARED(deed=why, count=len(names))
            given.append(Award(title(), names[:MOST_NAMED], why))
    return given
