"""What people really paste. Each text is tried in both scripts; the cases are model-labelled."""

import pytest
from opencc import OpenCC

from tests.engines.support import granted

TWO = ["孟星河", "祁小满"]
ENGLISH = ["Felix Ho", "Nora Tam"]
SCRIPTS = [str, OpenCC("s2tw").convert, OpenCC("s2hk").convert]

LISTS = [
    "#接龙\n周六打牌\n例 姓名 电话\n1. 孟星河 13800000001\n2. 祁小满 0912-345-678",
    "#接龙\n姓名 电话\n1. 孟星河 9123 4567\n2. 祁小满 +852 9123 4568",
    "1.孟星河13800000001\n2.祁小满13800000002",
    "孟星河 meng@example.com\n祁小满 qi@example.com",
    "01 孟星河\n02 祁小满",
    "今晚来的有：孟星河、祁小满，共2人",
    "孟星河 祁小满 共2人",
    "孟星河 祁小满等2人",
    "孟星河、祁小满共两人",
    "孟星河、祁小满 等2人",
    "孟星河，还有祁小满",
    "☐ 孟星河\n☐ 祁小满",
    "☑ 孟星河\n☐ 罗一苇\n☑ 祁小满",
    "- [x] 孟星河\n- [ ] 罗一苇\n- [x] 祁小满",
    "1. 孟星河 已付\n2. 祁小满 未付款",
    "1. 孟星河\n2. 罗一苇\n3. 祁小满\n罗一苇不来了",
    "孟星河\n祁小满\n\n没空\n罗一苇",
    "孟星河\n祁小满\n请假\n罗一苇",
    "参加\n孟星河\n祁小满\n没空\n罗一苇",
    "1-孟星河\n2-祁小满",
    "No.1 孟星河\nNo.2 祁小满",
    "#1 孟星河\n#2 祁小满",
    "(1)孟星河(2)祁小满",
    "1)孟星河 2)祁小满",
    "❶孟星河❷祁小满",
    "1️⃣孟星河2️⃣祁小满",
    "1、孟星河2、祁小满",
    "报名：1.孟星河，2.祁小满。",
    "1. @孟星河\n2. @祁小满",
    "- [x] 孟星河\n- [x] 祁小满",
    "✅孟星河\n✅祁小满\n❌罗一苇",
    "孟星河 ✅\n祁小满✅\n罗一苇 ❌",
    "1. 孟星河\n2. ~~罗一苇~~\n3. 祁小满",
    "孟星河/祁小满",
    "孟星河 & 祁小满",
    "孟星河和祁小满",
    "\x1b[32m孟星河\x1b[0m\n\x1b[1;38;5;208m祁小满\x1b[m\x1b[K",
    "[32m孟星河[0m\n[01;34m祁小满[0m",
    "周五晚 三打一\n孟星河\n祁小满",
    "今晚打牌的有：\n孟星河\n祁小满",
    "部门团建\n孟星河\n祁小满\n以上",
    "本周六下午象棋麻将\n孟星河\n祁小满\n还差两位",
    "3月7日桌游之夜\n孟星河\n祁小满\n记得带水杯",
    "时间：周六 19:30\n地点：三楼\n费用：每人 20\n孟星河\n祁小满",
    "🗓 3/7（六）\n🕖 晚上七点\n📍 老地方\n💰 AA\n孟星河\n祁小满",
    "孟星河\n祁小满\n有问题随时找我。",
    "孟星河\n祁小满\n大家记得准时",
    "孟星河\n祁小满\n唔该大家准时到",
    "孟星河\n祁小满\n谢谢大家🙏",
    "孟星河\n祁小满\n@所有人",
    "孟星河\n祁小满\nhttps://example.com/a,b",
    "A组\n孟星河\nB组\n祁小满",
    "[第一桌]\n孟星河\n[第二桌]\n祁小满",
    "【销售部】\n孟星河\n「财务部」\n祁小满",
    "【红队】孟星河\n【蓝队】祁小满",
    "== 男生 ==\n孟星河\n== 女生 ==\n祁小满",
    "## 名单\n* 孟星河\n* 祁小满",
    "活动规则：\n1. 每队五人\n2. 输的请客\n\n1. 孟星河\n2. 祁小满",
    "1. 孟星河\n2. 祁小满\n温馨提示：\n1. 停车在负二层\n2. 有饮料",
    "一、注意事项\n1. 不要迟到\n二、报名\n1. 孟星河\n2. 祁小满",
    "1. 时间：周六\n2. 地点：三楼\n\n1. 孟星河\n2. 祁小满",
    "1. 请准时到场\n2. 请自带水杯\n1. 孟星河\n2. 祁小满",
    "备注：\n自带零食\n1. 孟星河\n2. 祁小满",
    "正取：\n1. 孟星河\n2. 祁小满\n备取：\n1. 罗一苇",
    "孟星河\n祁小满\n候补\n罗一苇",
    "已报名（2人）：孟星河 祁小满\n不能来：罗一苇\n待定：常乐山",
    "请假：罗一苇\n孟星河\n祁小满",
    "请假：无\n孟星河\n祁小满",
    "不参加的：\n罗一苇\n参加的：\n孟星河\n祁小满",
    "嚟：孟星河、祁小满\n唔嚟：罗一苇",
    "出席：孟星河，祁小满；缺席：罗一苇",
    "孟星河、罗一苇（请假）、祁小满",
    "孟星河 罗一苇(不来) 祁小满",
    "孟星河\n罗一苇，不来了\n祁小满",
    "孟星河（晚到，不吃饭）、祁小满",
    "孟星河 祁小满\n不克参加 罗一苇",
    "不来的\n罗一苇\n来的\n孟星河\n祁小满",
    "队长：孟星河\n队员：祁小满",
    "孟星河\n祁小满\n（排名不分先后）\n如有变动请提前告知\n期待大家的到来～",
    "孟星河\n祁小满\n1. 带水杯\n2. 不要迟到",
    "孟星河，13800000001，销售\n祁小满 财务部 13800000002",
    "1. 孟星河\n2. 大头不来了\n3. 祁小满",
    "孟星河 19:30\n祁小满 20:00",
]
TABLES = [
    "姓名\t是否第一次参加\n孟星河\t否\n祁小满\t是",
    "姓名\t是否开车来\n孟星河\t否\n祁小满\t是",
    "| 序号 | 姓名 |\n|---|:--:|\n| 1 | 孟星河 |\n| 2 | **祁小满** |",
    "姓名 | 部门\n--- | ---\n孟星河 | 销售\n祁小满 | 财务",
    "序号 姓名 部门\n1 孟星河 销售\n2 祁小满 财务",
    "序号，姓名，部门\n1，孟星河，销售\n2，祁小满，财务",
    "提交者（自动）\t提交时间（自动）\t你的名字（必填）\n星星\t2026/3/2\t孟星河\n"
    "满满\t2026/3/2\t祁小满",
    "序号,提交答卷时间,所用时间,来源,来自IP,1.请输入您的姓名,2.您是否参加本次活动？\n"
    "1,2026/3/2,9秒,微信,-,孟星河,A.参加\n2,2026/3/2,9秒,微信,-,罗一苇,B.不参加\n"
    "3,2026/3/2,9秒,微信,-,祁小满,A.参加",
    "紧急联系人姓名\t姓名 Name\n罗一苇\t孟星河\n常乐山\t祁小满",
    "微信昵称\t真实姓名\n星星\t孟星河\n祁小满\t",
    "姓\t名\n孟\t星河\n祁\t小满",
    "序号\t姓名\t序号\t姓名\n1\t孟星河\t2\t祁小满",
    "姓名\t是否参加聚餐\t是否参加\n孟星河\t否\t是\n祁小满\t是\t是\n罗一苇\t是\t否",
    "姓名\t是否参加过\t是否吃素\n孟星河\t否\t否\n祁小满\t否\t是",
    "姓名\t是否请假\n孟星河\t否\n祁小满\t\n罗一苇\t是",
    "姓名\t会唔会出席？\n孟星河\t会\n罗一苇\t唔会\n祁小满\t会",
    "姓名\t出席意愿\n孟星河\t准时出席\n罗一苇\t不克出席\n祁小满\t会晚到",
    "姓名\t备注\n孟星河\t不吃辣\n罗一苇\t请假\n祁小满\t不会玩",
    '姓名,备注\n孟星河,"带 12 寸披萨\n祁小满,',
    "孟星河\t销售部\n祁小满\t财务部",
    "孟星河\t男\t28\n祁小满\t女\t31",
    "销售\t孟星河\t13800000001\n财务\t祁小满\t13800000002",
    "孟星河\t是\n罗一苇\t否\n祁小满\t是",
    "谁\t电话\n孟星河\t13800000001\n祁小满\t13800000002",
    "红队\t蓝队\n孟星河\t祁小满",
    '"孟星河"\n"祁小满"',
    "孟星河,13800000001,meng@example.com\n祁小满",
]
CHATS = [
    "[19:02] 孟星河: 我来\n[19:03] 祁小满: 我来，罗一苇不来",
    "孟星河:\n我来\n\n祁小满:\n+1\n\n罗一苇:\n我不去了",
    "孟星河：我来\n祁小满：算我一个\n罗一苇：下次吧\n孟星河：我带牌",
    "孟星河\n2026年03月06日 19:02\n我来\n\n祁小满\n2026年03月06日 19:03\n[图片]",
    "孟星河 19:02\n我来\n祁小满 19:03\n我也来\n罗一苇 19:04\n没空",
    "孟星河  下午7:02\n我来\n祁小满  下午7:03\n+1",
    "消息记录\n消息对象:桌游群\n=====\n2026-03-06 19:02:11 孟星河(12345678)\n我来\n\n"
    "2026-03-06 19:03:11 系统消息(10000)\n有人加入\n\n2026-03-06 19:04:11 祁小满<qi@example.com>\n"
    "+1",
    "孟星河: 03-06 19:02:11\n我来\n\n祁小满: 03-06 19:03:11\n来",
    "[LINE] 桌游群的聊天记录\n储存日期：2026/03/06 20:00\n\n2026/03/06（五）\n"
    "19:01\t\t罗一苇加入群组\n"
    '19:02\t孟星河\t"我要去\n会晚到"\n19:03\t祁小满\t[贴图]',
    "2026.03.06 星期五\n19:02 孟星河 我要参加\n19:03 祁小满 +1\n19:04 罗一苇 我不行",
    "6/3/2026 下午7:01 - 讯息已加密\n6/3/2026 下午7:02 - 孟星河: 我嚟\n"
    "6/3/2026 下午7:03 - 祁小满: 预埋我\n"
    "6/3/2026 下午7:04 - 罗一苇: 我唔得闲",
    "[19:02, 6/3/2026] 孟星河: 我来\n[19:03, 6/3/2026] ~ 祁小满: 好",
    "[3/6 19:02] 罗一苇: 我来\n[3/6 19:03] 孟星河: 我不去\n[3/6 19:04] 祁小满: +1\n"
    "[3/6 19:05] 罗一苇: 临时有事，来不了\n[3/6 19:06] 孟星河: 还是算我一个",
    "[3/6 19:02] 孟星河: 我来\n[3/6 19:03] 祁小满: 来\n[3/6 19:04] 孟星河: 罗一苇不来了\n"
    "[3/6 19:05] 祁小满: 还有谁不来？",
    "[3/6 19:02] 罗一苇: #接龙\n1. 孟星河\n[3/6 19:03] 满满: #接龙\n1. 孟星河\n2. 祁小满",
]
IN_ENGLISH = [
    '"Felix Ho" <felix@example.com>; "Nora Tam" <nora@example.com>',
    "Friday game night\nFelix Ho\nNora Tam\nSee you there!",
    "When: Sat 7pm\nWhere: Room 3\nIn: Felix Ho, Nora Tam\nOut: Owen Yip",
    "1. Felix Ho (late)\n2. Nora Tam - will be late\n3. Owen Yip (can't make it)",
    "1. Felix Ho, bringing snacks\n2. Nora Tam 迟少少到\n3. Owen Yip唔嚟",
    "Going (2)\nFelix Ho\nNora Tam\nMaybe (1)\nOwen Yip\nWaitlist\nIvy Lo",
    "Felix Ho and Nora Tam",
    "Felix Ho <felix@example.com>; Nora Tam <nora@example.com>",
    "Team name,What is your name?,Will you attend?\nA,Felix Ho,Yes\nA,Owen Yip,No\nB,Nora Tam,Yes",
    "Surname;Given name;RSVP\nHo;Felix;Accepted\nYip;Owen;Declined\nTam;Nora;",
    'Name,Coming?\nFelix Ho,"Yes, I\'ll be there"\nOwen Yip,"Sorry, can\'t make it"\nNora Tam,Y',
    "序号 姓名 部门\n1 Felix Ho 销售\n2 Nora Tam 财务",
    "[6/3/2026, 7:12:01 PM] Felix Ho: in\n[6/3/2026, 7:13:01 PM] Nora Tam: no problem, I'm in\n"
    "[6/3/2026, 7:14:01 PM] Owen Yip: sorry, I'm out",
    "Felix Ho, [3/6/26 7:12 PM]\nI'm in\n\nNora Tam, [3/6/26 7:13 PM]\nme too",
]
REMARKS = [
    *(
        " 可能晚点到",
        "晚点到",
        "（迟到半小时）",
        " 迟啲到",
        " 八点半到",
        " 19:30到",
        "-晚到",
        "【晚到】",
    ),
    *(
        "，九点要走",
        " 已付款",
        "（吃素）",
        " 我带扑克",
        "：参加",
        " 不吃饭",
        "，不参加聚餐",
        " 不带人",
    ),
    *(" 1人", "，不会玩，求带", " 请假过来", "，销售部", " 带两副牌", "（不会迟到）", " 可以开车"),
]
ABSENCES = [
    *(
        " 不来了",
        "不来了",
        " 来不了",
        "（取消）",
        " 临时有事来不了",
        "，抱歉去不了",
        " 唔嚟",
        " 嚟唔到",
    ),
    *(
        " 不克参加",
        " 无法出席",
        "-请假",
        " 退出",
        "（候补）",
        " 待定",
        " 可能不来",
        " 下次再约",
        " -1",
    ),
    *(" 今晚加班，不去了", " 孩子发烧来不了", "（有事）", " 没空"),
]
GUESTS = {
    1: [
        "＋1",
        " + 1",
        "➕1",
        "（+1）",
        "带一人",
        " 带个朋友",
        " 带老婆",
        " 携伴",
        " 加一",
        " 两位",
        " x2",
    ],
    2: [
        "+2",
        " 带两个朋友",
        " 带埋两个朋友",
        "（共3人）",
        " 三个人",
        " 带家属2人",
        " 晚到，带2人",
        " with 2 friends",
    ],
}
NICKNAMES = [
    *("王小科", "@_@", "老张爱打牌", "申请中的人生啊", "Mary Can Lee", "+七"),
    *(
        "周六福",
        "周一围",
        "周末",
        "请叫我女王",
        "迟到大王",
        "从不迟到",
        "永不退出",
        "接龙大王",
        "报名小能手",
    ),
    *(
        "时间旅人",
        "带头大哥",
        "我是小明",
        "一家三人",
        "路人甲",
        "三人行",
        "十一",
        "队长",
        "王队",
        "李局",
    ),
    *(
        "小明（大）",
        "王伟(销售)",
        "王伟(会计)",
        "阿明（请叫我帅哥）",
        "张晚晚",
        "何不来",
        "谢谢",
        "来福",
        "早早",
    ),
    *(
        "可乐",
        "会飞的鱼",
        "不吃香菜",
        "爱吃鱼的小猫咪呀",
        "快乐小狗！",
        "【小明】",
        "📍阿明",
        "7-11",
        "3Q",
        "007",
    ),
    *(
        "Will Chan",
        "May",
        "Can Wang",
        "Sunday Lee",
        "Kate Late",
        "Mary-Jane",
        "O'Neil",
        "J.K.",
        "C++",
    ),
    *(
        "Max X",
        "Ho Ka In",
        "A.小王",
        "陈大文 Will",
        "-_-",
        "^_^",
        "[100m]",
        "李参",
        "周天成",
        "Dr. Ho",
    ),
]


def check(text, expected):
    for script in SCRIPTS:
        reply = granted("roster.read", text=script(text))
        names = [script(name) for name in reply["names"]]
        assert names == [script(name) for name in expected], script(text)


@pytest.mark.parametrize("text", [*LISTS, *TABLES, *CHATS])
def test_only_those_who_come_are_read(text):
    check(text, TWO)


@pytest.mark.parametrize("text", IN_ENGLISH)
def test_english_is_read_too(text):
    check(text, ENGLISH)


def test_an_english_name_may_follow_a_cantonese_one():
    check("Chan Tai Man, Peter\nNora Tam", ["Chan Tai Man, Peter", "Nora Tam"])
    check("1. Chan Tai Man, Peter\n2. Nora Tam", ["Chan Tai Man, Peter", "Nora Tam"])


@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_is_no_part_of_the_name(remark):
    check(f"1. 孟星河{remark}\n2. 祁小满", TWO)
    if remark != "，销售部":
        check(f"孟星河{remark}\n祁小满", TWO)


@pytest.mark.parametrize("absence", ABSENCES)
@pytest.mark.parametrize(
    "layout", ["1. 孟星河\n2. 罗一苇{}\n3. 祁小满", "孟星河\n罗一苇{}\n祁小满"]
)
def test_whoever_is_not_coming_can_be_put_back_by_name(layout, absence):
    check(layout.format(absence), TWO)
    [skipped] = granted("roster.read", text=layout.format(absence))["skipped"]
    assert skipped["names"] == ["罗一苇"]


@pytest.mark.parametrize(("count", "words"), [(n, each) for n in GUESTS for each in GUESTS[n]])
def test_guests_are_counted(count, words):
    party = ["孟星河", *["孟星河的朋友"] * count, "祁小满"]
    check(f"1. 孟星河{words}\n2. 祁小满", party)
    check(f"孟星河{words}\n祁小满", party)


@pytest.mark.parametrize(
    "text",
    [
        "1. 孟星河 1大1小\n2. 祁小满",
        "孟星河夫妇、祁小满",
        "1. 孟星河等2人\n2. 祁小满",
        "姓名\t携带人数\n孟星河\t1\n祁小满\t0",
        "姓名\t参加人数（含本人）\n孟星河\t2\n祁小满\t1",
        "姓名\t是否带朋友\n孟星河\t是\n祁小满\t否",
        "[3/6 19:02] 孟星河: 我来，带一个朋友\n[3/6 19:03] 祁小满: +1",
    ],
)
def test_guests_are_counted_in_tables_and_chats(text):
    check(text, ["孟星河", "孟星河的朋友", "祁小满"])


@pytest.mark.parametrize("name", NICKNAMES)
@pytest.mark.parametrize(
    "layout",
    [
        "{}\n孟星河\n祁小满",
        "1. {}\n2. 孟星河\n3. 祁小满",
        "{}、孟星河、祁小满",
        "序号\t姓名\n1\t{}\n2\t孟星河\n3\t祁小满",
    ],
)
def test_a_nickname_is_kept_whole(layout, name):
    if not (name == "7-11" and layout.startswith("{")):  # alone, it is a date
        check(layout.format(name), [name, *TWO])


@pytest.mark.parametrize("word", ["新手", "八点", "1314", "没空", "Maybe", "雨天照常"])
def test_what_may_be_a_nickname_is_counted_and_asked_about(word):
    text = f"孟星河\n{word}\n祁小满"
    check(text, ["孟星河", word, "祁小满"])
    [question] = granted("roster.read", text=text)["questions"]
    assert [answer["names"] for answer in question["answers"]] == [[word], []]


@pytest.mark.parametrize(
    ("text", "count"),
    [("两个人", 2), ("八人", 8), ("十位", 10), ("十二人", 12), ("共二十五人", 25)],
)
def test_a_head_count_may_be_in_words(text, count):
    assert len(granted("roster.read", text=text)["names"]) == count


def test_a_surname_may_have_two_characters():
    check("欧阳娜娜夫妇\n司徒小明不来了", ["欧阳娜娜", "欧阳娜娜的朋友"])


def test_a_long_real_name_raises_no_question():
    assert not granted("roster.read", text="孟星河\n歐陽娜娜\n祁小满")["questions"]


@pytest.mark.parametrize("text", ["Amy, Ben and Carl", "Amy, Ben, and Carl"])
def test_and_ends_an_english_list(text):
    check(text, ["Amy", "Ben", "Carl"])
