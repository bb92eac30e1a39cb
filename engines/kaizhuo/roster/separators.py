"""Where one person ends and the next begins, in a line with no numbers."""

import re

from kaizhuo.roster.answers import Rsvp, guests_in, rsvp
from kaizhuo.roster.entries import parse
from kaizhuo.roster.lines import HAN, check_items, unpadded
from kaizhuo.roster.phrases import HONG_KONG_NAME, is_chatty, is_person, is_remark

_BRACKETS = r"[(（][^()（）]{0,40}[)）]"
_CELL = re.compile(
    rf' ?"((?:[^"]|""){{1,80}})" ?(?:<[^<>]{{1,80}}>)?(?![^,;\t])'
    rf"|((?:{_BRACKETS}|[^,，、;；|｜\t])+)"
)
_WORD = re.compile(rf"(?:{_BRACKETS}|[^ ])+")
_BULLET = re.compile(r"^(?:[-*+>] |[•·●▪◆■○] ?)")
_MENTION = re.compile(r"(?:^|(?<=[ ,，、]))@(?!_@)")
_AND = re.compile(r" ?[/&＆] ?| and |(?<=..)[和跟与與](?=..)")
_AND_LAST = re.compile(r"^(?:还有|還有|以及|另外|加上)(?=..)")
_TOTAL = re.compile(r"(?<=\w\w) ?((?:等|一?共) ?[\d一两兩二三四五六七八九十]+ ?[个個]?[人位])$")
_HAS_HAN = re.compile(f"[{HAN}]")


def people_in(line: str) -> list[str]:
    """Each person's name, with any remark that they added."""
    line = _BULLET.sub("", line)
    if HONG_KONG_NAME.fullmatch(line):
        return [line]
    cells = [
        unpadded(quoted.replace('""', '"') or plain)
        for quoted, plain in _CELL.findall(_MENTION.sub("\t", line.removesuffix("。")))
    ]
    cells = [cell for cell in cells if cell]
    check_items(len(cells))
    is_parted = "@" in line or len(cells) > 1
    people: list[str] = []
    for cell in cells:
        if people and _is_about_the_last(cell) and not _is_total(cell, people):
            people[-1] += f"，{cell}"
        elif (pair := _AND.split(cell))[1:] and all(map(is_person, pair)):
            people += pair
        elif people and cell is cells[-1] and re.search(r"\band [A-Z]", cell):
            people += filter(None, re.split(r" ?\band ", cell))
        elif is_parted and not all(map(is_person, cell.split())):
            people.append(cell)
        else:
            people += _split_at_spaces(cell)
    if people[1:] and (total := _TOTAL.search(people[-1])):
        people[-1:] = [people[-1][: total.start()], total[1]]
    return people[:1] + [_without_and(person) for person in people[1:]]


def _without_and(text: str) -> str:
    """还有王五 ends a list, where 还有谁 is a nickname."""
    rest = _AND_LAST.sub("", text)
    return rest if is_person(parse(rest).name) else text


def _is_total(cell: str, people: list[str]) -> bool:
    """共3人 after several names counts them all, not the last one's party."""
    return len(people) > 1 and bool(re.match("一?共|[总總合等]", cell))


def _is_about_the_last(cell: str) -> bool:
    if cell.startswith(("+1 ", "❌", "❓")) or not (is_remark(cell) or is_chatty(cell)):
        return False
    # 罗一苇不来了 is another person's answer.
    is_bare = not is_person(parse(cell).name)
    return is_bare and (rsvp(cell) not in (None, Rsvp.YES) or bool(guests_in(cell)))


def _split_at_spaces(cell: str) -> list[str]:
    """A space parts Chinese names, but not Mary Chan, 陈大文 David, 玩家 3 or 小明 晚到."""
    words = _WORD.findall(cell)
    check_items(len(words))
    if sum(bool(_HAS_HAN.search(word)) for word in words) < 2:
        return [cell]
    people = words[:1]
    for word in words[1:]:
        last = people[-1][-1]
        is_aside = (
            word[0] in "0123456789+＋(（-"
            or (is_remark(word) and not _is_total(word, people))
            or (is_chatty(word) and word[3:] and not is_person(parse(word).name))
        )
        is_english = last.isascii() and last.isalpha() and not _HAS_HAN.match(word)
        if is_aside or is_english or last in ":：-" or people[-1] in ("+1", "✅", "❌"):
            people[-1] += f" {word}"
        else:
            people.append(word)
    return people
