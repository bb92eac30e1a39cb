"""What a few words look like: a person, a remark or a notice. Patterns read folded text."""

import re

from kaizhuo.roster.answers import GUESTS, MAYBE, NO, RESERVE, rsvp
from kaizhuo.roster.lines import HAN, MAX_PHRASE, fold

_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖萧田董潘袁蔡蒋余于杜叶程魏苏吕"
    "丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏傅方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严"
    "欧莫孔常汤康易乔赖文施洪庄游詹简温颜柯翁纪祁麦邝伍区岑甘关梅倪章鲁葛俞聂齐殷庞涂阮蓝连古卓司"
)
_LONG_SURNAMES = "欧阳|司[马徒]|诸葛|上官"
_PERSON = re.compile(
    rf"(?:{_LONG_SURNAMES}|[{_SURNAMES}小阿老])[{HAN}]{{1,2}}(?<![部组队室局市县区店馆班])"
)
_LATIN_PERSON = re.compile(r"[A-Z][a-z]+(?:[ -][A-Z][a-z]+){1,2}")
HONG_KONG_NAME = re.compile(r"[A-Z][A-Za-z]+ [A-Z][a-z]+[ -][A-Za-z]+, ?[A-Z][a-z]+")

DAY_PART = r"(?:[上下中]午|晚上|早上|凌晨|傍晚|今晚|明晚|听晚|下昼|夜晚)"
DATE = r"(?:\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?|(?:\d{4} ?年 ?)?\d{1,2} ?月 ?\d{1,2} ?[日号]?)"
CLOCK = rf"(?:{DAY_PART} ?)?\d{{1,2}}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
WEEKDAY = (
    r"(?:[本这下今]?个?(?:(?:周|星期|礼拜)[一二三四五六日天]|周末)"
    r"|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b)"
)
_HOUR = (
    rf"(?:{CLOCK}|{DAY_PART}?(?:\d{{1,2}}|[一二两三四五六七八九十]{{1,2}}) ?点(?:半|多|\d\d分?)?"
    r"|\d{1,2} ?[ap]m\b)"
)
CONTACT = (
    r"(?:(?:电话|手机号?|tel|phone):? ?)?(?:\(?\+?\d{2,4}\)?[ -]?)?\d{3,4}[ -]?\d{3,4}[ -]?\d{1,4}"
    r"|<?[a-z0-9._+-]{1,40}@[a-z0-9-]{1,40}\.[a-z.]{2,20}"
)
_LEAD_IN = (
    r"(?:我们?|本人|不好意思|抱歉|sorry|今[天晚日次]|这次|临时|有事|加班|出差|生病|可能|大概|大约"
    r"|应该"
    r"|预计|估计|[会要已也都先就得需想稍约]|i'?ll be|i'?m|i|will be|will|may be|might be|maybe"
    r"|running|arriving|a bit|[ ,])"
)
_TIMING = (
    r"[晚迟早](?:一?[点些啲阵]儿?|少少|一会儿?|半个?(?:小时|钟头?)|\d{1,2} ?分钟?)?(?:[到来走退嚟]"
    r"|过来)"
    rf"(?:一会儿?|一?[点些]|半个?(?:小时|钟头?)|\d{{1,2}} ?分钟?)?|提[前早](?:走|离开)|准时到"
    rf"|下班[后就]?过?[来到]"
    rf"|{_HOUR} ?(?:左右|[以之]?[前后])?[才先要就]?能?(?:[到来走嚟]|过来|离开)"
)
_END = r"[了啦喇啊呀哦哈咯吧]{0,2}(?!\w)"
# Clear enough to be seen with no space before it.
GLUED_REMARK = re.compile(
    rf"{_LEAD_IN}{{0,4}}(?:{_TIMING}|{NO}|{MAYBE}|{RESERVE}|{GUESTS.pattern}){_END}"
)
REMARK = re.compile(
    rf"{GLUED_REMARK.pattern}"
    rf"|(?:{CONTACT}|{_HOUR}|[✅✔✓☑]|[会我]?(?:参加|报名|出席)|已?确认|[已未][付交缴转]\w?"
    rf"|[吃食]素|素食|新手|求带|不会玩|[不唔](?:参加|去)?(?:吃饭|食饭|聚餐|带人)"
    rf"|(?:我|可以|会|负责|自){{1,2}}(?:带|开车|揸车)\w*|{_LEAD_IN}{{0,3}}"
    r"(?:late|leav(?:e|ing) early|bring(?:ing)? \w+|arriv(?:e|es|ing) \w+|paid|confirmed|driving)"
    rf"){_END}|(?:out|no|yes|in|- ?1|有事)\W*$"
)
# What a remark may well start with, though a nickname can too.
CHATTY = re.compile(
    r"我|(?!请叫)[带会要想能不没唔冇请已]\w\w|可[以能]|需要|负责|开车|揸车|第一次|有[事车]|加班"
    r"|出差|下班|到时|谢谢|多谢"
    rf"|{DAY_PART}|{_HOUR}|.*(?:{NO}){_END}"
    rf"|(?:i|i'm|i'll|can|will|need|needs|after|from|until|only|first) [a-z\d]"
)

_EVENT = (
    r"(?:[桌牌饭酒游]局|桌游|聚会|聚餐|活动|比赛|大赛|团建|年会|派对|之夜|打潜艇|三打一|麻将|打牌"
    r"|开桌"
    r"|\b(?:games? night|party|meetup|tournament|board games?)\b)"
)
_NOTICE = re.compile(
    r"^#|^sep=|^例如?[ :]|https?://|www\.|接龙(?!\w{1,3}$)|名单|报名(?:表|截止|如下|从|请|\W|$)"
    r"|^\W*(?:一?共|等|合计|总[计共]|目前|已有|total\b)\W*(?:\d|[一两三四五六七八九十]+个?[人位]|$)"
    r"|^[📅📆🗓⏰🕐-🕧📍📌💰💴💵📢⚠🏠]\W*(?:.*\d|.{4}|(?<= ).)|^@(?:所有人|全体成员|all$|everyone)"
    r"|有问题|^\W*(?:还?[差缺]|限|人均|每人) ?[\d一两三四]"
    rf"|^\W*(?:{DATE}|{CLOCK})(?![a-z\d])|^\W*(?:{WEEKDAY}|{DAY_PART}|今天|明天).*"
    rf"(?:{_EVENT}|{_HOUR}|{DATE}|[局见]$)|{WEEKDAY} ?(?:{DAY_PART}|晚$|night|evening)"
    rf"|.[^爱]{_EVENT}\W*$"
    r"|^(?:请|麻烦|唔该|记得|欢迎|别忘|不要|禁止|务必)(?!叫).*"
    r"(?:大家|各位|准时|[自携]?带|报名|参加|加入|提前|回复|填|联系|联络|迟到|勿|私[信讯聊])"
    r"|^(?:大家|各位).{3}|(?:谢谢|多谢|感谢)(?:大家|各位|配合|合作)"
    r"|^(?:谢谢|多谢|thanks|thank you)[!。.]"
    r"|不见不散|先到先得|额满|[人额]满为止|如有.{4}"
    r"|^(?!.{0,2}[ ,(])(?=.{7}).+(?:(?<![申邀])请(?![叫假])|大家)"
    r"|^\([^()]{5,}\)$|(?:结束|散场|到了)后|^以[上下]|^自带..|^(?:费用|地点|地址) "
    r"|[\d一二三四五]楼\w*[室厅房]"
    r"|^(?:please|pls|see you|don'?t forget|remember to|let me know|thanks,? (?:all|everyone))\b"
    r"|^\W*(?:sign[ -]?ups?|who'?s (?:in|coming))\b"
)
_DETAIL = re.compile(
    rf"[^{_SURNAMES}].{{1,4}}[部组科室处班系]|销售|财务|研发|市场|行政|人事|技术|业务|运营|[男女]"
    rf"|sales|finance"
)
_SENTENCE = re.compile(r"[,。!?].*[。!?]$|\w{8}[。!?]$|^(?:\S+ ){4,}\S+[.!?]$")
_DOUBTFUL = re.compile(rf"[{HAN}]{{8}}|^{WEEKDAY}$|{_EVENT}|^(?:\S+ ){{4}}|^\[.*\]$")
_PHRASE = re.compile(rf"(?!{_LONG_SURNAMES}|[{_SURNAMES}]{{2}}..$)[{HAN}]{{4,}}")


def is_person(text: str) -> bool:
    """Shaped like a real name. Most nicknames are not, so this only ever settles a doubt."""
    return bool(_PERSON.fullmatch(fold(text)) or _LATIN_PERSON.fullmatch(text))


def is_remark(text: str) -> bool:
    return bool(REMARK.match(fold(text[:MAX_PHRASE]).lstrip("([")))


def is_detail(text: str) -> bool:
    """A department or the like, which a list may give beside each name."""
    return bool(_DETAIL.fullmatch(fold(text)))


def is_chatty(text: str) -> bool:
    return bool(CHATTY.match(fold(text[:MAX_PHRASE])))


def is_notice(text: str) -> bool:
    return bool(_NOTICE.search(fold(text[:MAX_PHRASE])))


def is_sentence(text: str) -> bool:
    return len(text) < MAX_PHRASE and bool(_SENTENCE.search(fold(text)))


def is_doubtful(text: str) -> bool:
    """As likely a title as a nickname."""
    return bool(_DOUBTFUL.search(fold(text[:MAX_PHRASE])))


def is_phrase(text: str) -> bool:
    """Too long for a real name: a nickname or a notice."""
    return bool(_PHRASE.fullmatch(fold(text)))


def is_ambiguous_remark(text: str) -> bool:
    """新手, 八点 and 1314 are remarks after a name, but may be nicknames on their own."""
    folded = fold(text)
    is_short = re.fullmatch(rf"[{HAN}]{{2,3}}|\d{{3,6}}", folded)
    return bool(is_short) and not GLUED_REMARK.match(folded) and not rsvp(text)
