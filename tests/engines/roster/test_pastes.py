"""Who is read from a paste. Each text is tried in both scripts; the cases are model-labelled."""

import pytest
from opencc import OpenCC

from tests.engines.roster.pastes import (
    ABSENCES,
    CHATS,
    GUESTS,
    IN_ENGLISH,
    LISTS,
    NICKNAMES,
    REMARKS,
    TABLES,
)
from tests.engines.support import granted

TWO = ["孟星河", "祁小满"]
ENGLISH = ["Felix Ho", "Nora Tam"]
SCRIPTS = [str, OpenCC("s2tw").convert, OpenCC("s2hk").convert]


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
