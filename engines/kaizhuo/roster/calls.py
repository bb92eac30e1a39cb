import re
from typing import Annotated

from kaizhuo.core.codec import Limit
from kaizhuo.core.errors import BadNotation, OverLimit
from kaizhuo.roster import messages as msg
from kaizhuo.roster.chats import read_chat
from kaizhuo.roster.lines import fold, lines_of
from kaizhuo.roster.lists import read_list
from kaizhuo.roster.reading import Reading, Roster
from kaizhuo.roster.tables import read_table

MAX_TEXT = 20_000
MAX_NAMES = 100

_DIGITS = "一二三四五六七八九"
_HEAD_COUNT = re.compile(
    rf"(?:一?共)? ?(\d{{1,6}}|(?:[{_DIGITS}]?十[{_DIGITS}]?|[两{_DIGITS}])(?=[个人位])) ?个?[人位]?"
)


def read(text: Annotated[str, Limit(MAX_TEXT, msg.TOO_LONG)]) -> Reading:
    if not text.strip("，、； \r\n") or not (lines := lines_of(text)):
        raise BadNotation(msg.NO_NAMES())
    roster = Roster()
    if len(lines) == 1 and (heads := _HEAD_COUNT.fullmatch(fold(lines[0].text.strip()))):
        _check_count(count := _number(heads[1]))
        if not count:
            raise BadNotation(msg.NO_NAMES())
        roster.add(lines[0], [msg.PLAYER(number=number + 1) for number in range(count)])
    elif not (read_table(lines, roster) or read_chat(lines, roster)):
        read_list(lines, roster)
    _check_count(len(roster.names))
    return roster.reading()


def _number(word: str) -> int:
    if word.isdecimal():
        return int(word)
    tens, ten, units = word.replace("两", "二").rpartition("十")
    return 10 * len(ten) * (_DIGITS.find(tens) + 1) + bool(units) * (_DIGITS.find(units) + 1)


def _check_count(count: int) -> None:
    if count > MAX_NAMES:
        raise OverLimit(msg.TOO_MANY(most=MAX_NAMES, count=count))


CALLS = {"roster.read": read}
