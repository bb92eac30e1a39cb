"""The way out for a book whose totals do not sum to zero, and so cannot be settled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypedDict

from kaizhuo.book import messages as msg
from kaizhuo.book.ledger import PAGE, Ledger, signed
from kaizhuo.book.model import Book
from kaizhuo.book.sheet import Before
from kaizhuo.core.text import Text
from kaizhuo.match.rows import AdjustRow, Lineup


class SharingRow(TypedDict):
    type: Literal["adjust"]
    lineup: Lineup
    note: Text
    people: list[tuple[int, int]]


class UnevenLine(TypedDict):
    id: str
    label: Text
    before: Before
    summary: Text
    total: int


@dataclass(frozen=True)
class Remedy:
    """Either new `rules` or one more `row`, with the `totals` that it gives, by person."""

    why: Text
    action: Text
    totals: list[tuple[int, int]]
    rules: dict[str, Any] | None = None
    row: SharingRow | None = None
    lines: tuple[UnevenLine, ...] = ()
    """The latest adjustments that do not sum to zero, for a host who would rather correct them."""


def remedy(ledger: Ledger, work_out: Callable[[Book], Ledger]) -> Remedy | None:
    """One step at a time: the scoring of the hands first, then what adjustments leave over."""
    if not ledger.imbalance:
        return None
    hands = [entry for entry in ledger.entries if entry.row.type == "hand"]
    even = ledger.tally.keeper.even_rules()
    if even and any(sum(entry.people.values()) for entry in hands):
        rules = ledger.book.rules | even.changes
        after = [
            (each.key, each.total) for each in work_out(replace(ledger.book, rules=rules)).people
        ]
        left = sum(total for _, total in after)
        why = msg.STILL_UNEVEN(why=even.why, total=signed(left)) if left else even.why
        return Remedy(why, even.action, after, rules=rules)

    totals = {each.key: each.total for each in ledger.people}
    involved = {person for entry in ledger.entries for person in entry.people}
    shares = _shares({person: totals[person] for person in involved})
    row: SharingRow = {
        "type": "adjust",
        "lineup": ledger.book.lineup,
        "note": msg.SHARED_OUT(),
        "people": sorted(shares.items()),
    }
    after = [(person, total + shares.get(person, 0)) for person, total in totals.items()]
    return Remedy(msg.UNEVEN_ROWS(), msg.SHARE_OUT(), after, row=row, lines=_uneven_lines(ledger))


def _shares(totals: Mapping[int, int]) -> dict[int, int]:
    """Equal parts that cancel the sum. What will not divide is borne by those furthest ahead."""
    each, odd = divmod(sum(totals.values()), len(totals))
    ranked = sorted(totals, key=lambda person: (-totals[person], person))
    return {person: -each - (rank < odd) for rank, person in enumerate(ranked)}


def _uneven_lines(ledger: Ledger) -> tuple[UnevenLine, ...]:
    uneven = [
        (index, entry, total)
        for index, entry in enumerate(ledger.entries)
        if isinstance(entry.row, AdjustRow) and (total := sum(entry.people.values()))
    ]
    return tuple(
        {
            "id": entry.row.id,
            "label": ledger.label(index),
            "before": Before(*entry.before),
            "summary": ledger.wording(entry).summary,
            "total": total,
        }
        for index, entry, total in uneven[-PAGE:]
    )
