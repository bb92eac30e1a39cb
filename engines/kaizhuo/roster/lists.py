"""A list, numbered or not, under any headings."""

import re
from dataclasses import replace
from typing import NamedTuple

from kaizhuo.roster import messages as msg
from kaizhuo.roster.answers import Rsvp
from kaizhuo.roster.entries import ABSENT, Entry, ask_who, enter, parse
from kaizhuo.roster.labels import Section, Topic, could_be_nickname, section_of
from kaizhuo.roster.lines import HAN, Line, check_items, fold
from kaizhuo.roster.numbering import BARE_NUMBER, NUMBER, NUMERIC_NAME, unrun
from kaizhuo.roster.phrases import (
    HONG_KONG_NAME,
    is_ambiguous_remark,
    is_chatty,
    is_detail,
    is_doubtful,
    is_notice,
    is_person,
    is_phrase,
    is_remark,
    is_sentence,
)
from kaizhuo.roster.reading import MAX_NAME, Roster, as_name
from kaizhuo.roster.separators import people_in

_LABEL = re.compile(r"([^:,、]{1,30}):(?!//)|(\[[^][]{1,30}\])(?=.)")
_NEXT_LABEL = re.compile(f"(?<=\\w)[;；。] ?(?=[{HAN}]{{1,4}}[:：].)")
_FIRST_WORD = re.compile(f"([{HAN}]{{2,5}}) ")
_RULE = re.compile(r"[-_=*.…—–·•~。,、;|:+\s]+")
_FACE = re.compile(r"[-=*.·•~][_.][-=*.·•~]")
_TICKED = re.compile(r"(?:- )?(?:[☑✅]|\[x\])")
_UNTICKED = re.compile(r"(?:- )?(?:☐|\[ \])")
_TOGETHER = re.compile(r" ?[、,，;；&＆/] ?| and | (?=[" + HAN + "])")


class Item(NamedTuple):
    line: Line
    body: str | None  # what follows its number, if it has one
    answer: Rsvp | None


def read_list(lines: list[Line], roster: Roster) -> None:
    clauses = (Line(line.number, text) for line in lines for text in _NEXT_LABEL.split(line.text))
    parts = [part for clause in clauses for part in unrun(clause)]
    check_items(len(parts))
    folded = [fold(part.text.strip()) for part in parts]
    marks = [NUMBER.match(text) for text in folded]
    bare = [mark or BARE_NUMBER.match(text) for mark, text in zip(marks, folded, strict=True)]
    if sum(map(bool, bare)) > 1 and sum(map(bool, bare)) * 3 > len(parts) - 6:
        marks = bare
    elif sum(map(bool, marks)) == 1:
        marks = [None if NUMERIC_NAME.match(text) else NUMBER.match(text) for text in folded]
    sections = _Sections(roster, is_numbered=any(marks))
    for part, mark in zip(parts, marks, strict=True):
        sections.read(Line(part.number, part.text.strip()), mark)
    numbered = sum(body is not None for _, body, _ in sections.entries)
    is_chain = numbered > 1 or (numbered == 1 and "接龙" in folded[0])
    if _numbers_only_notices(sections.entries):
        for line, body, answer in sections.entries:
            if body is None:
                _read_plain(roster, line, answer)
            else:
                roster.ask_if_name(line, body or line.text, guess=False)
                roster.skip(line, msg.HEADING(), [as_name(body or line.text)])
        return
    said = [(line, parse(body or line.text)) for line, body, _ in sections.entries]
    roster.withdrawn = {each.name: line.number for line, each in said if each.answer is Rsvp.NO}
    are_real = sum(is_person(each.name) for _, each in said) * 3 >= len(said) * 2
    for line, body, answer in _with_ticks_read(sections.entries):
        if body is not None:
            _read_numbered(roster, line, body, answer)
        elif is_chain and line not in sections.labelled and answer is None:
            _skip_unnumbered(roster, line)
        elif line in sections.unsure:
            roster.ask_if_name(line, line.text, guess=True, ask=msg.NAME_OR_HEADING(text=line.text))
            roster.add(line, [as_name(line.text)])
        else:
            _read_plain(roster, line, answer, among_real_names=are_real)


def _with_ticks_read(entries: list[Item]) -> list[Item]:
    """An empty box among ticked ones is someone who has not answered."""
    texts = [fold(body or line.text) for line, body, _ in entries]
    if not any(map(_TICKED.match, texts)):
        return entries
    return [
        item._replace(answer=item.answer or Rsvp.MAYBE) if _UNTICKED.match(text) else item
        for item, text in zip(entries, texts, strict=True)
    ]


def _numbers_only_notices(entries: list[Item]) -> bool:
    """Real names stand unnumbered, and whatever has a number reads like a sentence."""
    people = sum(is_person(line.text) for line, body, _ in entries if body is None)
    bodies = [body for _, body, _ in entries if body is not None]
    are_notices = all(is_remark(body) or is_notice(body) or is_chatty(body) for body in bodies)
    return people > 1 and bool(bodies) and are_notices


class _Sections:
    """Sets headings and notices aside, and gives each other line its heading's answer."""

    def __init__(self, roster: Roster, *, is_numbered: bool) -> None:
        self.roster = roster
        self.unsure: set[Line] = set()
        self._is_numbered = is_numbered
        self.entries: list[Item] = []
        self.labelled: set[Line] = set()
        self._section: Section | None = None
        self._notices = 0

    def read(self, line: Line, mark: re.Match[str] | None) -> None:
        body = line.text[mark.end() :].strip() if mark else line.text
        if self._read_heading(line, body, numbered=bool(mark)):
            return
        if isinstance(self._section, Topic):
            restarts = mark and self._notices and re.fullmatch(r"\D*1\D*|[①❶]", mark[0])
            is_over = self._section is Topic.DETAILS and (self._notices or mark)
            if not (restarts or is_over or is_person(parse(body).name)) or (
                not mark and is_notice(body)
            ):
                self._notices += 1
                self.roster.skip(line, msg.HEADING())
                return
            self._section = None
        if mark:
            self.entries.append(Item(line, body, self._absence()))
        elif _RULE.fullmatch(body) and not _FACE.fullmatch(body):
            self.roster.skip(line, msg.NO_NAME())
        elif _is_prose(body):
            self.roster.skip(line, msg.HEADING())
        else:
            self.entries.append(Item(line, None, self._absence()))

    def _absence(self) -> Rsvp | None:
        section = self._section
        return section if isinstance(section, Rsvp) and section is not Rsvp.YES else None

    def _runs_on(self, line: Line) -> bool:
        """Straight under a name, in a list that has had neither numbers nor headings."""
        is_plain = self._section is None and not self._is_numbered
        return is_plain and bool(self.entries) and self.entries[-1].line.number == line.number - 1

    def _read_heading(self, line: Line, body: str, *, numbered: bool) -> bool:
        label = _LABEL.match(fold(body))
        section = section_of(label[1] or label[2], labelled=True) if label else None
        if not section and not numbered and (label := _FIRST_WORD.match(fold(body))):
            section = section_of(label[1]) if is_person(body[label.end() :].split(" ")[0]) else None
        rest = body[label.end() :].strip() if label else ""
        if label and section and rest and not re.fullmatch(r"\(?\d+ ?[人位]?\)?", fold(rest)):
            if isinstance(section, Topic) or re.fullmatch(r"暂?无|没有|冇|none|-", fold(rest)):
                self.roster.skip(line, msg.HEADING())
            else:
                self.roster.skip(Line(line.number, body[: label.end()]), msg.HEADING())
                self.labelled.add(names := Line(line.number, rest))
                self.entries.append(Item(names, None, section))
            return True
        # A numbered entry is a heading only with a colon, or as in 一、报名.
        if not numbered or line.text[0] in "一二三四五六七八九":
            section = section or section_of(body)
        if section in ABSENT and could_be_nickname(body) and self._runs_on(line):
            self.unsure.add(line)
            return False
        if section or (not numbered and body[-1] in ":：" and body[1:]):
            self._section, self._notices = section, 0
            self.roster.skip(line, msg.HEADING())
            return True
        return False


def _is_prose(text: str) -> bool:
    """A notice, unless it is only the remark after a name, or one of several names."""
    if not (is_notice(text) or is_sentence(text)):
        return False
    people = people_in(text)
    named = sum(is_person(parse(person).name) for person in people[:20])
    first = parse(text)
    return named < 2 and not (
        first.remark and is_person(first.name) and not is_doubtful(first.name)
    )


def _skip_unnumbered(roster: Roster, line: Line) -> None:
    entry = parse(line.text)
    if is_person(entry.name) and entry.answer in (None, Rsvp.YES) and not is_doubtful(entry.name):
        roster.ask_if_coming(line, entry.names, guess=False)
    roster.skip(line, msg.UNNUMBERED(), entry.names)


def _read_plain(
    roster: Roster, line: Line, answer: Rsvp | None, *, among_real_names: bool = False
) -> None:
    people = people_in(line.text)
    if not people:
        roster.skip(line, msg.NO_NAME())
    for text in people:
        part, entry = Line(line.number, text), parse(text)
        if answer not in (None, Rsvp.YES):
            entry = replace(entry, answer=answer)
        is_aside = re.fullmatch(r"[\d +:./-]+", text) or (
            is_remark(entry.name) and not is_person(entry.name)
        )
        # Beside a single name, it is that person's remark.
        stands_alone = not people[1:] or sum(map(is_person, people)) > 1
        could_be_name = stands_alone and is_ambiguous_remark(text)
        if (is_aside and not could_be_name) or (people[1:] and is_detail(entry.name)):
            roster.skip(part, msg.REMARK())
        elif people[1:] and (is_notice(entry.name) or section_of(text) is Rsvp.YES):
            roster.skip(part, msg.HEADING())
        else:
            is_odd = is_aside or is_doubtful(text) or (among_real_names and is_phrase(text))
            if entry == Entry(text) and is_odd and len(text) <= MAX_NAME:
                roster.ask_if_name(part, text, guess=True)
            enter(roster, part, entry)


def _read_numbered(roster: Roster, line: Line, body: str, answer: Rsvp | None) -> None:
    """One entry is one person, whose nickname may be anything at all."""
    if not body:
        roster.skip(line, msg.NO_NAME())
        return
    entry = parse(body.replace("\t", " "))
    entry = replace(entry, answer=answer or entry.answer)
    if re.search(r"\w", entry.name):
        entry = replace(entry, name=re.sub(r"(?<=\w)[、,，;；。]$", "", entry.name))
    line = Line(line.number, body)
    if len(entry.name) > MAX_NAME or entry.answer not in (None, Rsvp.YES):
        enter(roster, line, entry)
    elif len(entry.name) > 4 and is_notice(entry.name):
        roster.ask_if_name(line, entry.name, guess=False)
        roster.skip(line, msg.HEADING())
    elif _RULE.fullmatch(entry.name) and not entry.remark:
        roster.ask_if_name(line, entry.name, guess=True)
        enter(roster, line, entry)
    elif entry.guests or entry.uncut or not (readings := _readings(entry.name)):
        enter(roster, line, entry)
    else:
        ask_who(roster, line, readings)
        roster.add(line, [as_name(name) for name in readings[0]])


def _readings(name: str) -> list[list[str]]:
    """The ways to read an entry that may hold several people, the likeliest first."""
    parts = [part for part in _TOGETHER.split(name) if part.strip()]
    if len(parts) < 2 or re.search("[(（]", name):
        return []
    whole, first = [name], parts[:1]
    if HONG_KONG_NAME.fullmatch(name):
        return [whole, parts]
    if "、" in name or (all(map(is_person, parts)) and re.search("[,，;；&＆/]| and ", name)):
        return [parts, first, whole]
    if re.search("[,，;；]", name) and (is_person(parts[0]) or not name.isascii()):
        return [first, parts, whole]
    return [whole, parts, first]
