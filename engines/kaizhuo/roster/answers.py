"""How people say that they are coming, or not, and with how many. Patterns read folded text."""

import re
from enum import Enum, auto

from kaizhuo.roster.lines import MAX_PHRASE, fold


class Rsvp(Enum):
    YES = auto()
    NO = auto()
    MAYBE = auto()
    RESERVE = auto()


_JOIN = r"(?:参加|参与|出席|到场|过来|过去|[来去嚟玩]|join)"
NO = (
    rf"(?:不|唔|无法|没法|没办法|不能|不克|未能|不便|不会|唔会){_JOIN}(?!过|晚|迟)"
    rf"|[来去到玩]不[了成]"
    r"|参加不了|(?:参加|[嚟来去])唔[到切]|[没冇无]有?(?:空|时间)|唔得闲|不能到|赶不[上回]|请假|缺席"
    r"|退出"
    r"|取消|不报了|下次(?:再[来约玩]?|吧|先)|鸽了|[❌✖✗✘🚫]"
    r"|\b(?:(?:can'?t|cannot|can not|won'?t|unable to|not able to) (?:make it|come|go|join|attend"
    r"|play|be there)|not (?:coming|going|attending|joining|playing|available|free|this time)"
    r"|(?:i'?m|i am|count me|dropped|pulled|opt) out|declined?|cancell?ed|absent|withdrawn?"
    r"|unavailable|apologies|regrets)\b"
)
MAYBE = (
    rf"待定|未定|暂定|待确认|不确定|未确定|唔肯定|不一定|未必|看情况|睇下先|再看看?|再说|考虑中?"
    rf"|未回复"
    rf"|(?:可能|也许|或者)会?[不唔]?{_JOIN}(?!晚|迟|得)|[❓❔]"
    r"|\b(?:maybe(?! late| \d)|tbc|tbd|tentative|not sure|unsure|undecided|pending)\b"
)
RESERVE = r"[候后替]补|备取|后备|\b(?:wait(?:ing)? ?list(?:ed)?|reserves?|standby|subs)\b"
YES = (
    r"参加|参与|出席|报名|正取|已?确认|算我|算上我|加我|[预计]埋?我|我也?[来去到嚟要]"
    r"|我都[嚟去得要]"
    r"|[能会要可以][来去到嚟]|[嚟来去]得?[到了]|[晚迟][点啲些]?到|点半?[到来]|准时到|有空|得闲"
    r"|没问题"
    r"|冇问题|我.?带|\+ ?1|加一|[✅✔✓☑🙋👍👌]|^(?:[来去到嚟好得有是要]|可以)[的啊呀啦]?\W*$"
    r"|\b(?:(?:i'?m|i am|count me) in|^in|me too|yes|yep|yeah|sure|ok|okay|coming|going|attending"
    r"|playing|joining|confirmed|accepted|join|be there|i'?ll (?:come|bring))\b"
)
_ANSWERS = {
    Rsvp.MAYBE: re.compile(MAYBE),
    Rsvp.NO: re.compile(
        rf"(?<![不没别唔])(?:{NO})|^\W*(?:否|不|no|nope|out|pass|- ?1"
        r"|我?(?:有事|不行|唔得)[耶啊呀啦]?)\W*$|^no[,.] "
    ),
    Rsvp.RESERVE: re.compile(RESERVE),
    Rsvp.YES: re.compile(YES),
}
# These only sound like an answer: they ask, or speak of a meal, of the game or of someone else.
_BESIDE_THE_POINT = re.compile(
    r"(?:.[不唔]"
    + _JOIN
    + r"|有没有空|得唔得闲)[^,。!]*\?|来不来|去不去|嚟唔嚟|去唔去|参不参加|谁[^,。!]*"
    r"|(?:不|唔)(?:参加|去|来)(?:聚餐|吃饭|晚[餐饭宴]|食饭)|[没冇]有?(?:空|时间)(?:吃|食|买)|不会玩"
    r"|(?:朋友|老婆|老公|[他她佢])们?(?:不来|不去|唔嚟|来不了)|请假(?=[来去过也])"
)

_COUNT = r"[1-9一二两俩三四五六七八九]"
_COMPANION = (
    r"(?:小?朋友|同事|同学|家属|家人|小孩|孩子|老婆|老公|太太|[男女]朋?友|对象|伴|娃|friends?|fd)"
)
_EXTRA = (
    rf"(?:\+|plus) ?(?P<plus>[1-9一两]|one|two)(?!\d) ?[个位名]?(?:人|{_COMPANION})?"
    rf"|(?:[带携加]|连)[多埋上]? ?(?P<brings>{_COUNT}) ?"
    rf"(?:[个位名]?(?:人|{_COMPANION})|[个位名](?!\w))"
    rf"|[带携]{_COMPANION} ?(?P<after>{_COUNT}) ?[个位名]?人?"
    r"|夫[妇妻]俩?|两口子|两公婆"
    rf"|加一(?!\w)|(?:[带携+]埋?|[和及与同]) ?个?{_COMPANION}"
    r"|(?:bringing|bring|with|and|\+) ?(?P<english>an?|my|one|two|three|[1-9]) "
    r"(?:friend|guest|wife|husband|partner|kid|colleague)s?"
)
_PARTY = (
    rf"(?:[共等] ?)?(?P<all>{_COUNT}) ?(?:个?人|位|pax|people|ppl)|[x×*] ?(?P<times>[2-9])(?!\w)"
    rf"|(?P<adults>{_COUNT})大(?P<children>{_COUNT})小"
)
GUESTS = re.compile(rf"(?<![不唔没])(?:{_EXTRA})|(?<![\da-z])(?:{_PARTY})")
_NUMBERS = {word: n for n, word in enumerate("零一二三四五六七八九")} | {
    "两": 2,
    "俩": 2,
    "two": 2,
    "three": 3,
}


def rsvp(text: str) -> Rsvp | None:
    said = _BESIDE_THE_POINT.sub(" ", fold(text[:MAX_PHRASE]))
    return next((answer for answer, words in _ANSWERS.items() if words.search(said)), None)


def guests_in(text: str) -> int:
    if not (said := GUESTS.search(fold(text[:MAX_PHRASE]))):
        return 0
    words = [word for word in said.groups() if word] or ["1"]
    count = sum(int(word) if word.isdecimal() else _NUMBERS.get(word, 1) for word in words)
    return count - 1 if said.lastgroup in ("all", "times", "children") else count
