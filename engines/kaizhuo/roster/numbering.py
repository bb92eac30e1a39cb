"""The numbers of a 接龙, in every style and even where the line breaks were lost."""

import re
from itertools import pairwise

from kaizhuo.roster.lines import HAN, Line, fold

_SYMBOL = r"[①-⒛❶-❿➀-➓㉑-㉟🔟]|(?:\d\ufe0f?\u20e3){1,3}"
NUMBER = re.compile(
    r"(?:no\.? ?|#)?\d{1,3} ?(?:[.。](?!\d{1,2}(?![\d\w])|\d{1,2}[日号周星])|[、),;\t]|:(?!\d))"
    rf"|[(\[]\d{{1,3}}[)\]]|(?:{_SYMBOL})[.、]?|[一二三四五六七八九十]{{1,3}}、(?!.*、)"
    rf"|(?:no\.? ?|#)\d{{1,3}} "
)
# A number with no punctuation counts only among others: 7仔 is a name.
BARE_NUMBER = re.compile(rf"\d{{1,3}}(?: ?- ?(?=\D)| +(?=\D)|(?![点月日时人位号楼])(?=[{HAN}])|$)")
# With no other number to count from, 007、 begins a row of names.
NUMERIC_NAME = re.compile(r"(?!001)\d{3} ?[、,;]")
_INLINE = re.compile(rf"(?P<symbol>{_SYMBOL})|\(?(?<![\d+])(?P<digits>\d{{1,3}})[.、)](?!\d)")


def unrun(line: Line) -> list[Line]:
    """A line cut before each number, if it holds several that count up."""
    folded = fold(line.text)
    marks: list[re.Match[str]] = []
    for mark in _INLINE.finditer(folded):
        if _follows(mark, marks[-1] if marks else None):
            marks.append(mark)
    # 玩家1、玩家2、玩家3 is three names.
    if len(marks) < 2 or (
        marks[0].start() and marks[0][0][-1] in "、)" and folded[marks[0].start() - 1] not in " :"
    ):
        return [line]
    cuts = pairwise([0, *(mark.start() for mark in marks), len(folded)])
    parts = (line.text[start:end].strip(" \t,，;；") for start, end in cuts)
    return [Line(line.number, part.removesuffix("、") or part) for part in parts if part]


def _follows(mark: re.Match[str], last: re.Match[str] | None) -> bool:
    if last is None:
        return (
            mark.start() == 0
            or mark[0][0] in "①❶➀"
            or mark[0].lstrip("(")[:2] in ("1.", "1、", "1)", "1\ufe0f")
        )
    if mark["symbol"] or last["symbol"]:
        return bool(mark["symbol"] and last["symbol"])
    step = int(mark["digits"]) - int(last["digits"])
    return step == 1 or (step > 0 and mark.string[mark.start() - 1] == " ")
