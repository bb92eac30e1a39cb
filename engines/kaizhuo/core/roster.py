"""Names as people paste them: a 接龙, a spreadsheet's column, a line of commas (docs/dev/host.md).

A guess can be wrong, so whatever is left out is returned too, for the user to put back.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated
from unicodedata import normalize

from kaizhuo.core import roster_messages as msg
from kaizhuo.core.codec import Limit
from kaizhuo.core.errors import BadNotation, OverLimit
from kaizhuo.core.text import Text, verbatim

MAX_TEXT = 20_000
MAX_NAMES = 100
MAX_NAME = 32

_HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
# Joiners and variation selectors stay, since emoji are made of them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_NUMBER = (
    r"(?:\d{1,3} ?(?:[.．。](?!\d)|[、)）,，;\t]|[:：](?!\d))|[(（\[【]\d{1,3}[)）\]】]"
    r"|[①-⒛❶-❿🔟]|(?:\d\ufe0f?\u20e3){1,3}|[一二三四五六七八九十]{1,3}、)"
)
_NUMBERED = re.compile(rf"{_NUMBER}|\d{{1,3}}(?: +(?=\D)|(?![点點月日时時人位号號])(?=[{_HAN}]))")
_NEXT_NUMBER = re.compile(r"(?<=[ \t,，、;；])(?=\d{1,3}[.．)）](?!\d))|(?<=\D )(?=\d{1,3}、)")
_CELL = re.compile(r' *(?:"((?:[^"]|"")*)" *|([^,，、;；|\t]*))(?:[,，、;；|\t]|$)')
_QUOTED = re.compile(r'(?<![^\n,;\t])"(?:[^"]|""){1,200}"(?![^\r\n,;\t])')
_NAME_COLUMN = re.compile(r"姓 ?名|名字|[昵暱][称稱]|玩家|成[员員]|(?:full )?names?", re.IGNORECASE)
_HEADING = re.compile(
    r"^#|^sep=|^例[ :：如]|接[龙龍]|名[单單]|[报報]名|[:：]$"
    r"|^(?:一?共|合[计計]|[总總][计計共]|total\b)\W*(?:\d|$)|^(?:[时時][间間]|地[点點址]|日期)[:：]",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"(?:[^:：,，、]{0,20}(?:名[单單]|[报報]名|[员員组組队隊]|玩家|[参參]加))[:：](?=.)"
)
_HEAD_COUNT = re.compile(r"(?:一?共)? ?(\d{1,6}) ?[个個]?[人位]?")
_GUESTS = re.compile(r"(.*?[^\d =(（]) ?[(（]?(?:[+＋➕] ?([1-9])[人位]?|([2-9])[人位])[)）]?")
_REMARK = re.compile(
    r"[\d +:：./-]+$|.*(?:[晚迟遲][一点點些]*到|[点點]半?[到来來]|早[点點]?走|待定)"
)
_BLANK = re.compile(r"[-_=*.…—–·•~。 ]*")


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    why: Text


@dataclass
class Roster:
    names: list[Text] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)

    def add(self, line: int, name: str) -> None:
        party = _GUESTS.fullmatch(name)
        own = party[1] if party else name
        if _REMARK.match(own):
            self.skipped.append(Skipped(line, name, msg.REMARK()))
        elif len(own) > MAX_NAME:
            self.skipped.append(Skipped(line, name, msg.NAME_TOO_LONG(most=MAX_NAME)))
        elif party:
            guests = int(party[2]) if party[2] else int(party[3]) - 1
            self.names += [verbatim(own), *[msg.GUEST(name=own[: MAX_NAME - 3])] * guests]
            self.notes.append(msg.GUESTS(text=name, count=guests + 1))
        else:
            self.names.append(verbatim(name))


def read(text: Annotated[str, Limit(MAX_TEXT, msg.TOO_LONG)]) -> Roster:
    lines = list(_lines(normalize("NFC", text)))
    roster = Roster()
    if len(lines) == 1 and (heads := _HEAD_COUNT.fullmatch(lines[0][1].strip())):
        _check_count(int(heads[1]))
        roster.names = [msg.PLAYER(number=number + 1) for number in range(int(heads[1]))]
    elif not _read_table(lines, roster):
        _read_list(lines, roster)
    if not roster.names and not roster.skipped:
        raise BadNotation(msg.NO_NAMES())
    _check_count(len(roster.names))
    for name, count in Counter(name.blanks.get("words") for name in roster.names).items():
        if name and count > 1:
            roster.notes.append(msg.REPEATED(name=name, count=count))
    return roster


def _check_count(count: int) -> None:
    if count > MAX_NAMES:
        raise OverLimit(msg.TOO_MANY(most=MAX_NAMES, count=count))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold something. Tabs stay, since they mark a spreadsheet's empty cells."""
    joined = _QUOTED.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    for number, raw in enumerate(joined.splitlines(), 1):
        if "\ufffd" in raw:
            raise BadNotation(msg.GARBLED(line=number))
        line = re.sub(r"[^\S\t]+", " ", _INVISIBLE.sub("", raw)).strip(" ")
        if any(_cells(line)):
            yield number, line


def _cells(line: str) -> list[str]:
    cells = [quoted.replace('""', '"') or plain for quoted, plain in _CELL.findall(line)]
    return ["" if _BLANK.fullmatch(cell) else " ".join(cell.split()) for cell in cells]


def _read_table(lines: list[tuple[int, str]], roster: Roster) -> bool:
    """Rows under a header that says which column holds the names."""
    headers = (
        (row, column)
        for row, (_, line) in enumerate(lines)
        for column, cell in enumerate(_cells(line))
        if _NAME_COLUMN.fullmatch(cell)
    )
    header, column = next(headers, (0, None))
    if column is None or sum(map(bool, _cells(lines[header][1]))) == 1:
        return False
    for row, (number, line) in enumerate(lines):
        cells = _cells(line)
        name = cells[column] if column < len(cells) else ""
        is_total = not cells[0].startswith("#") and _HEADING.search(cells[0])
        if row <= header or line == lines[header][1] or is_total:
            roster.skipped.append(Skipped(number, line.strip(), msg.HEADING()))
        elif name:
            roster.add(number, _unpadded(name))
        else:
            roster.skipped.append(Skipped(number, line.strip(), msg.OTHER_COLUMN()))
    return True


def _read_list(lines: list[tuple[int, str]], roster: Roster) -> None:
    entries = [(n, part.strip()) for n, line in lines for part in _NEXT_NUMBER.split(line)]
    numbered = sum(bool(_NUMBERED.match(entry)) for _, entry in entries)
    is_chain = numbered > 1 or (numbered == 1 and bool(re.search("接[龙龍]", lines[0][1])))
    for number, entry in entries:
        mark = _NUMBERED.match(entry)
        if mark and (is_chain or len(entries) == 1 or re.match(_NUMBER, entry)):
            # One entry is one person, whose nickname may have spaces in it.
            names = [_unpadded(cell) for cell in _cells(entry[mark.end() :])]
        elif not is_chain and (label := _LABEL.match(entry)):
            roster.skipped.append(Skipped(number, label[0], msg.HEADING()))
            names = _names_in(entry[label.end() :])
        elif _HEADING.search(entry) or _NAME_COLUMN.fullmatch(entry):
            roster.skipped.append(Skipped(number, entry, msg.HEADING()))
            continue
        elif is_chain and entry:
            roster.skipped.append(Skipped(number, entry, msg.UNNUMBERED()))
            continue
        else:
            names = _names_in(entry)
        for name in filter(None, names):
            roster.add(number, name)


def _names_in(line: str) -> list[str]:
    line = re.sub(r"^(?:[-*] |[•·●▪])", "", line).removesuffix("。")
    cells = _cells(re.sub(r"(?:^|(?<=[ ,，、]))@", "\t", line))
    if "@" in line or sum(map(bool, cells)) > 1:
        return [_unpadded(cell) for cell in cells]
    return [name for cell in cells for name in _split_at_spaces(_unpadded(cell))]


def _unpadded(name: str) -> str:
    """A list may pad 张三 to 张 三, to line it up with longer names."""
    return re.sub(f"(?<![^ ])([{_HAN}]) ([{_HAN}])(?![^ ])", r"\1\2", name)


def _split_at_spaces(cell: str) -> list[str]:
    """A space parts Chinese names, but not Mary Chan, 陈大文 David or 玩家 3."""
    words = cell.split()
    if sum(bool(re.search(f"[{_HAN}]", word)) for word in words if not word[0].isdigit()) < 2:
        return [cell]
    return re.split(rf"(?<=[^A-Za-z]) (?![\d+＋(（])| (?=[{_HAN}])", cell)


CALLS = {"roster.read": read}
