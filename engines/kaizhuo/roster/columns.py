"""Which columns of a table hold the names, the answers and the guests."""

import re
from dataclasses import dataclass, field

from kaizhuo.roster.answers import Rsvp, rsvp
from kaizhuo.roster.entries import parse
from kaizhuo.roster.lines import MAX_PHRASE, fold
from kaizhuo.roster.phrases import CLOCK, CONTACT, DATE, is_detail, is_person, is_remark

_DECORATION = re.compile(
    r"^\W*q?\d+[.、:)]|\([^()]*\)|\[[^][]*\]|请问|请?(?:输入|填写|留下)(?![人者])|[您你]的?|必填"
    r"|是什么|叫什么?"
    r"|what(?:'s| is)|please|enter|\byour\b|[\W_]"
)
_WHOSE = (
    r"(?:真实|中文|本人|员工|学生|学员|同学|[成队会]员|玩家"
    r"|选手|(?:参[加与赛]|报名|填[写表]|出席)[人者]?员?)?"
)
# The best first.
_NAMES = [
    re.compile(pattern)
    for pattern in (
        rf"{_WHOSE}(?:姓名|名字|全名|大名)(?:或?昵称|(?:full|chinese)?name)?"
        r"|(?:full|real|player|participant|attendee|member|student|employee)?names?(?:姓名|名字)?",
        r"中文名|英文姓?名字?|(?:chinese|english|preferred|display)name",
        r"(?:微信|群|line|qq|游戏)?(?:昵称|称呼|花名|绰号)(?:nickname)?|(?:微信|line)名称?|nickname"
        r"|怎么称呼",
        r"玩家|[成队人学]员|选手|员工|(?:参[加与赛]|报名|出席)(?:人员?|者)"
        r"|(?:player|participant|attendee|member)s?",
        r"(?:提交|填[写表])[人者]|用户名|名称|username",
    )
]
_GIVEN = re.compile(r"名|名字|(?:first|given)name")
_FAMILY = re.compile(r"姓氏?|(?:last|family|sur)name")
_COMING = re.compile(
    r"(?:是否|能否|会否|可否|会唔会|要不要|能不能|会不会|确认).{0,6}(?:参[加与]|出席|到场|报名"
    r"|[来嚟])|来不来|嚟唔嚟"
    r"|(?:参加|出席|来).{0,8}[吗么]|^(?:参加|出席|报名)(?:与否|意愿|情况|状态|状况)?$"
    r"|^(?:状态|回复|status)$"
    r"|rsvp|attend(?!ee)|coming|joining|playing|going|(?:you|can)(?:come|join|makeit)"
)
_ANOTHER_MATTER = re.compile(
    r"过|曾|[一首初下上]次|餐|饭|宴|抽奖|带|车|人数|时间|dinner|lunch|before|many|time"
)
_AWAY = re.compile(r"(?:是否)?(?:请假|缺席|取消|退出)|absent|cancell?ed")
_EXTRA = re.compile(
    r"(?:[携带]|同行|随行|家属|亲友|朋友).{0,4}(?:人数|几)|带几|是否携?带(?:朋友|家属|人|伴)|携伴"
    r"|guests|plusones?"
)
_PARTY = re.compile(r"(?:参加|报名|出席|总)?人数|partysize")
_REMARKS = re.compile(r"备注|留言|说明|(?:note|remark|comment)s?")
_FIGURE = re.compile(rf"{CONTACT}|[\d.#-]+|{DATE}(?: ?{CLOCK})?|{CLOCK}")
_YES = re.compile(r"是|会|能|可以?|有|y|true|1|√|v|o")
_NO = re.compile(r"(?:否|不会|不能|不可以?|唔会|不是|没有?|无法|n|false|0|x|×)(?:\W.*)?")


@dataclass
class Columns:
    """Each of `people` lists the columns to try for one name; `family` joins the first."""

    people: list[list[int]]
    family: int | None = None
    coming: list[int] = field(default_factory=list)
    away: list[int] = field(default_factory=list)
    extra: list[int] = field(default_factory=list)
    party: list[int] = field(default_factory=list)
    remarks: list[int] = field(default_factory=list)


def answer_in(cell: str) -> Rsvp | None:
    word = re.sub(r"^[a-d][.、] ?", "", fold(cell))
    return Rsvp.NO if _NO.fullmatch(word) else Rsvp.YES if _YES.fullmatch(word) else rsvp(word)


def is_ticked(cell: str) -> bool:
    """Whether a cell under 请假 says so, by a yes or by the word again."""
    return answer_in(cell) is Rsvp.YES or bool(_AWAY.search(fold(cell)))


def from_header(cells: list[str]) -> Columns | None:
    titles = [_DECORATION.sub("", fold(cell[:MAX_PHRASE])) for cell in cells]

    def titled(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, title in enumerate(titles) if pattern.fullmatch(title)]

    named = [column for pattern in _NAMES for column in titled(pattern)]
    if (given := titled(_GIVEN)) and (family := titled(_FAMILY)):
        columns = Columns([given[:1]], family[0])
    elif named:
        # A printed list may stand in several blocks, side by side.
        blocks = [column for column in named if titles[column] == titles[named[0]]]
        columns = Columns([[column] for column in blocks] if blocks[1:] else [named])
    else:
        return None
    if len(columns.people) > 1:
        return columns
    columns.away, columns.party = titled(_AWAY), titled(_PARTY)
    columns.remarks = titled(_REMARKS)
    for column, title in enumerate(titles):
        if _EXTRA.search(title):
            columns.extra.append(column)
        elif _COMING.search(title) and not _ANOTHER_MATTER.search(title):
            columns.coming.append(column)
    return columns


def is_figure(cell: str) -> bool:
    """A number, date, telephone number or e-mail address."""
    return bool(_FIGURE.fullmatch(fold(cell[:MAX_PHRASE])))


def from_cells(rows: list[list[str]]) -> Columns | None:
    """With no header, rows are a table only if some column plainly holds no names."""
    figures, answers, words = [], [], {}
    for column, cells in enumerate(zip(*rows, strict=False)):
        filled = [cell for cell in cells if cell]
        if not filled:
            continue
        if sum(map(is_figure, filled)) * 3 >= len(filled) * 2:
            figures.append(column)
        elif all(map(_is_answer, filled[1:] or filled)) and not is_person(filled[0]):
            answers.append(column)
        else:
            words[column] = sum(is_person(parse(cell).name) for cell in set(filled)) / len(rows)
    if not words:
        return Columns([]) if answers else None
    best = max(words, key=lambda column: words[column])
    others = [column for column in words if column != best]
    has_details = words[best] > 0.6 and others and all(words[each] < 0.3 for each in others)
    if has_details and all(_holds_details([row[each] for row in rows]) for each in others):
        return Columns([[best]], coming=answers, remarks=others)
    if not figures and not answers:
        return None
    if figures == [0] and min(words.values()) > 0.6:
        return Columns([[column] for column in words], coming=answers)
    return Columns([[best]], coming=answers, remarks=others)


def _is_answer(cell: str) -> bool:
    return bool(answer_in(cell)) and (len(cell) < 4 or is_remark(cell))


def _holds_details(cells: list[str]) -> bool:
    """Unlike a column of nicknames, it repeats itself or names a department."""
    has_detail = any(not cell or is_detail(cell) or is_remark(cell) for cell in cells)
    return has_detail or len(set(cells)) < len(cells)
