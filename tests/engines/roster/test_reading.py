from random import Random

import pytest

from kaizhuo.roster.calls import MAX_NAMES, MAX_TEXT
from kaizhuo.roster.reading import MAX_NAME
from tests.engines.support import ask, cases, check_case, granted, refused

THREE = ["张三", "李四", "王小五"]
CHAIN = "#接龙\n周六晚打潜艇，7 点开始\n例 名字\n\n1. 张三\n2. 李四\n3. 王小五\n4. \n"


def names(text, **more):
    return granted("roster.read", text=text, **more)["names"]


@pytest.mark.parametrize("case", cases("roster."), ids=lambda case: case["why"])
def test_case(case):
    check_case(case)


@pytest.mark.parametrize(
    "text",
    [
        CHAIN,
        CHAIN.replace("\n", "\r\n"),
        "\ufeff张三\r李四\u200b\r\r王小五\xa0",
        "张三,李四，王小五,",
        "张三、李四、王小五。",
        "张三\t李四\t\t王小五",
        "张三 李四\u3000王小五",
        "张\u3000三\n李 四\n王小五",
        "张 三 李 四 王小五",
        "1.张三 2.李四 3.王小五",
        "1、张三 2、李四 3、王小五",
        "１．张三\n（2）李四\n③王小五",
        "1️⃣张三\n2️⃣李四\n三、王小五",
        "1张三\n2 李四\n3\t王小五",
        "12.25 周五\n19:30 开始\n7点到\n1) 张三\n2) 李四，晚点到\n3) 王小五，13800138000\n请准时",
        "@张三\u2005@李四\u2005@王小五\u2005",
        "- 张三\n- 李四\n• 王小五\n------",
        "参加名单：\n张三\n李四\n王小五\n共 3 人",
        "今晚名单：张三、李四、王小五",
        "一组：张三 李四\n二组：王小五",
        "姓名\n张三\n李四\n王小五",
        "年会\n序号\t姓名\t部门\n1\t张三\t销售\n\t李四\t\n3\t王小五\t财务\n合计\t3",
        '序号,姓名,备注\n#N/A,张三,"带\n零食"\n2,李四,\n3,王小五,',
        'sep=;\n"部门";"姓名"\n"销售;一部";"张三"\n"";"李四"\n;\n"财务";"王小五"',
    ],
)
def test_a_list_is_read_however_it_was_pasted(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    "name",
    [
        "<b>",
        "=1+1",
        "👨‍👩‍👧",
        "❤️",
        "Mary Chan",
        "陈大文 David",
        "玩家 3",
        "阿依·买买提",
        "{0}",
        "7仔",
    ],
)
def test_a_name_stays_as_written(name):
    assert names(f"张三\n{name}\n李四") == ["张三", name, "李四"]
    assert names(f"1. 张三\n2. {name}", lang="zh-Hant") == ["张三", name]


def test_what_is_left_out_is_reported_with_its_line():
    skipped = granted("roster.read", text=CHAIN + "赵六\n5. " + "长" * 40)["skipped"]
    assert [(each["line"], each["text"][:4], each["why"]) for each in skipped] == [
        (1, "#接龙", "像是标题或说明"),
        (2, "周六晚打", "像是标题或说明"),
        (3, "例 名字", "像是标题或说明"),
        (8, "4.", "没写名字"),
        (9, "赵六", "没有编号"),
        (10, "长长长长", "超过 32 个字"),
    ]


def test_two_people_with_one_name_are_both_kept_and_pointed_out():
    reply = granted("roster.read", text="小明、小红、小明")
    assert reply["names"] == ["小明", "小红", "小明"]
    assert "2 位“小明”" in reply["notes"][0]


def test_guests_are_counted():
    reply = granted("roster.read", text="1. 张三+1\n2. 李四 2人")
    assert reply["names"] == ["张三", "张三的朋友", "李四", "李四的朋友"]
    assert len(reply["notes"]) == 2


@pytest.mark.parametrize("text", ["3", "３人", "共 3 个人\n"])
def test_a_head_count_makes_up_names(text):
    assert names(text) == ["玩家 1", "玩家 2", "玩家 3"]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (" \n，、", "notation", "没读到名字"),
        ("张三\n\ufffd\ufffd", "notation", "第 2 行有乱码"),
        ("甲," * (MAX_NAMES + 1), "limit", "101 人"),
        ("999999", "limit", "最多 100 人"),
        ("甲" * (MAX_TEXT + 1), "limit", "太长"),
        ("-\n" * 2001, "limit", "最多 2000 条"),
    ],
    ids=range(6),
)
def test_a_bad_list_is_refused_with_its_cause(text, code, words):
    error = refused("roster.read", text=text)
    assert error["code"] == code
    assert words in error["message"]


def test_any_text_gives_usable_names_or_a_refusal():
    rng = Random(5)
    pieces = [*'\n\n\t ,、"@:：+.#()1２①\u200d\u202e\ud83d\x00张😀a', "姓名", "1. ", "名单", "2人"]
    for _ in range(3000):
        reply = ask("roster.read", text="".join(rng.choices(pieces, k=rng.randrange(30))))
        for name in reply.get("names", []):
            assert name == name.strip()
            assert 0 < len(name) <= MAX_NAME
            assert not set(name) & set("\n\t\x00\u202e\ud83d")


def test_a_name_is_the_same_however_its_accents_are_encoded():
    assert names("Zoe\u0308\nZo\u00eb") == ["Zoë", "Zoë"]


def test_names_survive_any_mix_of_separators():
    rng = Random(6)
    for _ in range(300):
        people = rng.choices([*THREE, "Amy", "欧阳娜娜", "🐱", "Mary Chan"], k=rng.randint(2, 30))
        gaps = [",", "，", "、", "\t", "\n", "\r\n\r\n", "; ", " ，"]
        assert names("".join(name + rng.choice(gaps) for name in people)) == people
