"""A book as text for a group chat, and as CSV for a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import groupby
from unicodedata import normalize

from kaizhuo.book import messages as msg
from kaizhuo.book.ledger import Ledger, signed
from kaizhuo.core.text import Lang, Text
from kaizhuo.match.fold import Standing

Cell = Text | int | None

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_LEFT_AS_TEXT = re.compile(
    r"[-+=@'].*|[\d\W]*\d[\d\W]*(?:e[-+]?\d+|[ap]m?)?|(?:\d+[年月日时時分])+|true|false|#[\w/]+[!?]?"
    r"|(?:\d+\W?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:\W?\d+|(?<=\d...))",
    re.IGNORECASE,
)


def chat_text(ledger: Ledger, lang: Lang) -> str:
    blocks = [ledger.heading()]
    if ledger.by_team:
        blocks.append([msg.BY_TEAM(), *_ranked(ledger.columns, together=False)])
        if ledger.people:
            blocks.append([msg.BY_PERSON(), *_ranked(ledger.people, together=True)])
    else:
        blocks.append(list(_ranked(ledger.people, together=False)))
    names = ledger.names
    if transfers := [
        msg.TRANSFER(giver=names[each.giver], taker=names[each.taker], points=each.points)
        for each in ledger.settlement()[0]
    ]:
        blocks.append([msg.TRANSFERS(), *transfers])
    return "\n\n".join("\n".join(line.render(lang) for line in block) for block in blocks)


def _ranked(standings: Sequence[Standing], together: bool) -> Iterator[Text]:
    ranked = sorted(standings, key=lambda each: each.place)
    for _, found in groupby(ranked, key=lambda each: each.place if together else each.key):
        tied = list(found)
        names = [each.name for each in tied]
        yield msg.STANDING(place=tied[0].place, name=names, total=signed(tied[0].total))


def csv_text(ledger: Ledger, lang: Lang) -> str:
    """One table: a line for each row, then the totals and places. Excel needs the leading mark."""
    out = StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_MINIMAL)
    for cells in _table(ledger):
        writer.writerow(
            _as_text(each.render(lang)) if isinstance(each, Text) else each for each in cells
        )
    return f"\ufeff{out.getvalue()}"


def _table(ledger: Ledger) -> Iterator[list[Cell]]:
    by_person = [entry.people for entry in ledger.entries]
    columns = [(each, ledger.changes) for each in ledger.columns if ledger.by_team]
    columns += [(each, by_person) for each in ledger.people]
    running = [ledger.running(changes, each.key) for each, changes in columns]
    yield [
        *(msg.HAND_COLUMN(), msg.STATE_COLUMN(), msg.RESULT_COLUMN()),
        *(each.name for each, _ in columns),
        *(msg.RUNNING_COLUMN(name=each.name) for each, _ in columns),
    ]
    for index, entry in enumerate(ledger.entries):
        words = ledger.wording(entry)
        yield [
            ledger.numbers[index] if entry.row.type == "hand" else msg.ADJUSTMENT(),
            *(words.stage, words.summary),
            *(changes[index].get(each.key) for each, changes in columns),
            *(totals[index + 1] for totals in running),
        ]
    blanks = [None] * len(columns)
    yield [msg.TOTAL_ROW(), None, None, *(each.total for each, _ in columns), *blanks]
    yield [msg.PLACE_ROW(), None, None, *(each.place for each, _ in columns), *blanks]


def _as_text(words: str) -> str:
    return f"'{words}" if _NOT_LEFT_AS_TEXT.fullmatch(normalize("NFKC", words).strip()) else words
