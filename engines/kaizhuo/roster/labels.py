"""Headings and the labels before a colon, which say what the lines under them hold."""

import re
from enum import Enum, auto

from kaizhuo.roster.answers import MAYBE, NO, RESERVE, Rsvp
from kaizhuo.roster.lines import fold

_MAX_LABEL = 30


class Topic(Enum):
    DETAILS = auto()
    NOTICES = auto()


Section = Rsvp | Topic

_TEAM = (
    r"(?:第? ?[\da-z一二三四五六七八九十]{1,2} ?|[红黑蓝绿黄白甲乙丙丁男女]|[红黑]桃|红心|梅花"
    r"|方[块片])[组队桌]"
    r"|(?:team|group|table) \w{1,6}|(?:red|blue|green) team"
)
_PLAYERS = (
    r"(?:已经?|确[定认])?(?:参加|参与|参赛|出席|报名)|正[取选]|确认|姓名|名字|昵称|玩家"
    r"|[成队组人]员|选手|名单"
    r"|[男女]生|[来嚟去][的了]|(?:full )?names?|players|attendees|participants|members|playing"
    r"|going|coming"
    r"|attending|confirmed|roster"
)
_OF_PEOPLE = r"(?:的人?|者|人员|名单|人)?(?:有|如下)?"
# Each is a heading even with no colon or brackets.
_HEADINGS: dict[Section, re.Pattern[str]] = {
    Rsvp.MAYBE: re.compile(rf"(?:{MAYBE}){_OF_PEOPLE}"),
    Rsvp.NO: re.compile(rf"已?(?:{NO}|未报名|[未没][到来]){_OF_PEOPLE}"),
    Rsvp.RESERVE: re.compile(rf"(?:{RESERVE}){_OF_PEOPLE}"),
    Rsvp.YES: re.compile(rf"(?:{_PLAYERS}){_OF_PEOPLE}|{_TEAM}"),
    Topic.NOTICES: re.compile(
        r"(?:活动|游戏|比赛|报名|温馨)?(?:注意事项|须知|规则|说明|提示|提醒|流程|安排|要求|备注)"
        r"|注意"
        r"|notes?|rules|agenda|reminders?"
    ),
}
_LABELS: dict[Section, re.Pattern[str]] = {
    Topic.DETAILS: re.compile(
        r"(?:时间|日期|地[点址]|场地|费用|收费|人数|名额|截止|主题|内容|方式|电话|链接|连结|交通"
        r"|奖品|格式|例如?"
        r"|活动|游戏|联[系络]人|发起人|\b(?:date|time|when|where|venue|place|location|address|cost"
        r"|fee|price|deadline|ps|contact))$"
    ),
    Rsvp.MAYBE: re.compile(MAYBE),
    Rsvp.NO: re.compile(rf"{NO}|^(?:no|out)$"),
    Rsvp.RESERVE: re.compile(RESERVE),
    Rsvp.YES: re.compile(
        rf"(?:{_PLAYERS}|[组队桌部]|[组队]长|主持|[来到去嚟]的|^[男女来到嚟]|^yes|^in){_OF_PEOPLE}$"
    ),
}
# With nothing to set it off, a heading in other words than these could be a nickname.
_FORMAL = re.compile(
    rf"参[加与]|出席|报名|请假|缺席|退出|取消|不来|待定|待确认|未回复|名单|人员|的人?$|{RESERVE}"
    r"|\w \w|declined|absent"
)
_COUNT = re.compile(r"\([^()]*\d[^()]*\)|共? ?\d+ ?[人位]")
_TITLE = re.compile(r"\[[^][]+\]|[-=—*#~]{2,}.*\w.*[-=—*#~]{2,}")


def section_of(text: str, *, labelled: bool = False) -> Section | None:
    """What a heading opens. `labelled` says that a colon follows it."""
    if len(text) > _MAX_LABEL:
        return None
    folded = fold(text)
    words = re.sub(r"^\W+|\W+$", "", _COUNT.sub("", folded))
    for section, pattern in _HEADINGS.items():
        if pattern.fullmatch(words):
            return section
    if labelled or _TITLE.fullmatch(_COUNT.sub("", folded).strip()) or words.endswith("名单"):
        return next(
            (section for section, pattern in _LABELS.items() if pattern.search(words or folded)),
            None,
        )
    return None


def could_be_nickname(heading: str) -> bool:
    """Such as 没空 or Maybe."""
    return heading.isalpha() and not _FORMAL.search(fold(heading))
