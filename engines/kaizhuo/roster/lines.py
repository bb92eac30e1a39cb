"""Pasted text as clean lines, and the one spelling in which patterns see it."""

import re
from typing import NamedTuple
from unicodedata import normalize

from kaizhuo.core.errors import BadNotation, OverLimit
from kaizhuo.roster import messages as msg

HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
# Patterns see no longer text than this, which bounds their backtracking.
MAX_PHRASE = 120
MAX_ITEMS = 2000

# A clipboard may drop a colour code's escape character and keep the rest.
_TERMINAL_CODE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]{0,40}[@-~]|\x1b\][^\x07\x1b\n]{0,200}(?:\x07|\x1b\\)|\x1b\(B"
    r"|(?:␛|\^\[|\\e|\\033|\\x1b)?\[\d{1,2}(?:;\d{1,3}){0,9}m(?!\])"
)
# Joiners and variation selectors stay, since emoji are made of them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff"
    "\ud800-\udfff]"
)
# Each character that a pattern of this package uses, after its Traditional form.
_PAIRS = (
    "萬万與与業业兩两嚴严個个箇个臨临爲为為为麼么喬乔買买於于親亲從从們们會会體体餘余妳你倆俩"
    "兒儿剋克關关內内寫写馮冯況况準准幾几齣出劉刘則则別别彆别辦办務务動动區区單单盧卢廳厅縣县"
    "參参發发髮发葉叶號号喫吃閤合後后呂吕嗎吗聽听吳吴員员週周迴回團团糰团場场塊块處处備备復复"
    "覆复複复頭头獎奖薑姜孫孙學学實实傢家對对將将侷局屬属帶带蓆席莊庄應应龐庞開开張张態态總总"
    "願愿戲戏戶户纔才報报攜携數数無无時时暱昵昵昵晝昼暫暂術术朮术硃朱機机來来楊杨樑梁樓楼歡欢"
    "歐欧湯汤瀋沈沒没註注塗涂溫温遊游滿满潛潜點点煩烦愛爱狀状電电確确禮礼離离稱称簡简係系繫系"
    "紅红約约紀纪組组經经結结絡络統统綽绰綠绿繳缴羅罗羣群聶聂聯联鬍胡葦苇蘇苏囌苏範范營营蕭萧"
    "蔣蒋藍蓝慮虑補补錶表見见規规計计認认訊讯記记許许話话該该說说説说請请誰谁謝谢譚谭負负財财"
    "責责費费賀贺賈贾賴赖賽赛趙赵趕赶車车轉转輸输過过運运還还這这連连遲迟選选鄧邓鄺邝鄒邹鄭郑"
    "鍾钟鐘钟錢钱鏈链銷销長长閆闫問问閒闲閑闲間间隊队陣阵陸陆陳陈隨随韋韦韓韩項项須须鬚须顧顾"
    "預预題题顏颜額额飯饭館馆馬马魯鲁鴿鸽麥麦黃黄齊齐龍龙龔龚諸诸陽阳婦妇"
)
_FOLDED = (
    {code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
    | {code: chr(code - 0xFEE0).lower() for code in range(ord("！"), ord("～") + 1)}
    | str.maketrans("【】〔〕「」『』’➕﹕", "[][][][]'+:")
    | str.maketrans(_PAIRS[::2], _PAIRS[1::2])
)


class Line(NamedTuple):
    number: int
    text: str


def fold(text: str) -> str:
    """Simplified, half-width and lower-case. Every character keeps its position."""
    return text.translate(_FOLDED)


def lines_of(text: str) -> list[Line]:
    """The lines that hold something. Tabs stay, since they mark a spreadsheet's empty cells."""
    lines = []
    for number, raw in enumerate(_TERMINAL_CODE.sub("", text).splitlines(), 1):
        if "\ufffd" in raw:
            raise BadNotation(msg.GARBLED(line=number))
        line = re.sub(r"[^\S\t]+", " ", normalize("NFC", _INVISIBLE.sub("", raw))).strip(" ")
        if line.replace('""', "").strip(" \t,;"):
            lines.append(Line(number, line))
    check_items(len(lines))
    return lines


def check_items(count: int) -> None:
    """Lines, or the entries of one line, are counted before the slow work of reading each."""
    if count > MAX_ITEMS:
        raise OverLimit(msg.TOO_MANY_ITEMS(most=MAX_ITEMS))


def unpadded(text: str) -> str:
    """A list may pad 张三 to 张 三, to line it up with longer names."""
    return re.sub(f"(?<![^ ])([{HAN}]) ([{HAN}])(?![^ ])", r"\1\2", " ".join(text.split()))
