"""A spreadsheet's cells, a CSV file, a form's replies or a Markdown table."""

import csv
import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from kaizhuo.roster import messages as msg
from kaizhuo.roster.answers import Rsvp, guests_in, rsvp
from kaizhuo.roster.columns import Columns, answer_in, from_cells, from_header, is_figure, is_ticked
from kaizhuo.roster.entries import Entry, enter, parse
from kaizhuo.roster.labels import section_of
from kaizhuo.roster.lines import Line, fold
from kaizhuo.roster.numbering import NUMBER
from kaizhuo.roster.phrases import CLOCK, is_notice, is_person, is_remark
from kaizhuo.roster.reading import Roster

_HEADER_WITHIN = 20
_MAX_COLUMNS = 100
_EMPTY = re.compile(r"[-:—/ ]*|\((?:空|跳过)\)|无|n/?a")
_ENGLISH_GAP = re.compile(r"(?<=[a-z]) (?=[A-Z][a-z])")
_TOTAL = re.compile(r"(?:[合总小共]计|总人?数|total)\b")


class Row(NamedTuple):
    line: Line
    cells: list[str]

    def at(self, columns: list[int]) -> list[str]:
        """Those of these cells that are filled in."""
        cells = (self.cells[column] for column in columns if column < len(self.cells))
        return [cell for cell in cells if not _EMPTY.fullmatch(fold(cell))]


def read_table(lines: list[Line], roster: Roster) -> bool:
    """False, with nothing read, if the lines are no table."""
    tables = {
        mark: _rows(lines, mark) for mark in "\t|,;， " if any(mark in line.text for line in lines)
    }
    for mark, rows in tables.items():
        for index, row in enumerate(rows[:_HEADER_WITHIN]):
            if (columns := from_header(row.cells)) and _heads(row, rows[index + 1 :], mark):
                _read_rows(rows, index + 1, columns, roster)
                return True
    for mark, rows in tables.items():
        width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
        full = [row for row in rows if len(row.cells) == width]
        if mark in "， " or width < 2 or len(full) < 2 or len(full) * 3 < len(rows) * 2:
            continue
        # A chat's lines begin with the time.
        if any(
            re.match(rf"{CLOCK}\t|\[|[\d/.-]+, ?{CLOCK} -", fold(row.line.text)) for row in full
        ):
            continue
        if columns := from_cells([row.cells for row in full]):
            has_header = not any(map(is_figure, full[0].cells)) and any(
                map(is_figure, full[1].cells)
            )
            has_header = has_header and not any(map(is_person, full[0].cells))
            _read_rows(rows, rows.index(full[0]) + 1 if has_header else 0, columns, roster)
            return True
    return False


def _rows(lines: list[Line], delimiter: str) -> list[Row]:
    texts = [f"{line.text}\n" for line in lines]
    if delimiter == "|":
        texts = [text.removeprefix("|").replace("\\|", "｜").replace("**", "") for text in texts]
    elif delimiter == " ":
        texts = [_ENGLISH_GAP.sub("\xa0", text) for text in texts]
    try:
        reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
        records = [(cells, reader.line_num) for cells in reader]
    except csv.Error:  # a stray quotation mark, which must not swallow the rows after it
        reader = csv.reader(texts, delimiter=delimiter, quoting=csv.QUOTE_NONE)
        records = [(cells, reader.line_num) for cells in reader]
    rows, start = [], 0
    for cells, end in records:
        line = Line(lines[start].number, " ".join(line.text for line in lines[start:end]))
        rows.append(Row(line, [" ".join(cell.split()) for cell in cells[:_MAX_COLUMNS]]))
        start = end
    return rows


def _heads(header: Row, below: list[Row], delimiter: str) -> bool:
    """姓名：张三，李四 and 玩家 3 have a header's word, but no table under them."""
    width = len(header.cells)
    if width < 2 or any(is_person(cell) and not cell.isascii() for cell in header.cells):
        return False
    if delimiter in "， ":
        fitting = sum(1 < len(row.cells) <= width + 1 for row in below)
        # Over a 接龙, such a line only shows how to sign up.
        is_chain = any(re.match(r"\d+[.、)]", fold(row.line.text)) for row in below)
        is_sample = is_chain or is_notice(header.line.text) or any(map(is_figure, header.cells))
        return fitting * 2 > len(below) and not is_sample
    return bool(below) or sum(map(bool, header.cells)) > 1


def _read_rows(rows: list[Row], first: int, columns: Columns, roster: Roster) -> None:
    for index, row in enumerate(rows):
        filled = [cell for cell in row.cells if cell]
        is_aside = len(filled) == 1 and (is_notice(filled[0]) or section_of(filled[0]))
        is_repeated = first and row.cells == rows[first - 1].cells
        if (
            index < first
            or is_aside
            or is_repeated
            or any(_TOTAL.match(fold(cell)) for cell in filled[:1])
        ):
            roster.skip(row.line, msg.HEADING())
            continue
        names = [cells[0] for person in columns.people if (cells := row.at(person))]
        if columns.family is not None:
            names = _full_name(names, row.at([columns.family]))
        if not names:
            roster.skip(row.line, msg.NO_NAME())
        for name in names:
            if mark := NUMBER.match(fold(name)):
                name = name[mark.end() :].strip() or name
            enter(roster, row.line, _with_details(parse(name), row, columns))


def _full_name(given: list[str], family: list[str]) -> list[str]:
    if re.search("[A-Za-z]", "".join(given + family)):
        return [" ".join(given + family)]
    return ["".join(family + given)] if given or family else []


def _with_details(entry: Entry, row: Row, columns: Columns) -> Entry:
    remarks = [cell for cell in row.at(columns.remarks) if is_remark(cell)]
    answers = [
        entry.answer,
        *(Rsvp.NO for cell in row.at(columns.away) if is_ticked(cell)),
        *map(answer_in, row.at(columns.coming[:1])),
        *map(rsvp, remarks),
    ]
    guests = [
        entry.guests,
        *(
            guests_in(f"+{cell}") or int(answer_in(cell) is Rsvp.YES)
            for cell in row.at(columns.extra)
        ),
        *(guests_in(f"{cell}人") for cell in row.at(columns.party)),
        *map(guests_in, remarks),
    ]
    absence = next((answer for answer in answers if answer not in (None, Rsvp.YES)), None)
    return replace(entry, answer=absence, guests=max(guests))
