"""Whatever is pasted, every line is accounted for, and soon."""

import json
import time
from random import Random

import pytest

from kaizhuo.roster.calls import MAX_TEXT
from kaizhuo.roster.reading import MAX_NAME
from tests.engines.roster.pastes import CHATS, IN_ENGLISH, LISTS, NICKNAMES, TABLES
from tests.engines.support import ask, cases, granted

TEXTS = [
    *LISTS,
    *TABLES,
    *CHATS,
    *IN_ENGLISH,
    *(case["request"]["text"] for case in cases("roster.")),
]
PIECES = [
    *"\n\n\n\t ,，、|@:：+.。#()[]~-1２①\u200d张😀a",
    *(
        "姓名",
        "1. ",
        "2. ",
        "名单",
        "2人",
        "请假",
        "晚到",
        "19:02",
        "孟星河",
        "+1",
        "-_-",
        "~~",
        "✅",
    ),
]


def pastes(rng):
    """Real texts with lines swapped in from others, and noise. No cell spans lines."""
    texts = [text.replace('"', "").splitlines() for text in TEXTS]
    others = [line for text in texts for line in text] + NICKNAMES
    for _ in range(800):
        lines = list(rng.choice(texts))
        for _ in range(rng.randrange(4)):
            noise = "".join(rng.choices(PIECES, k=rng.randrange(5)))
            lines.insert(rng.randint(0, len(lines)), rng.choice([noise, rng.choice(others)]))
        yield "\n".join(lines)
        yield "".join(rng.choices(PIECES, k=rng.randrange(30)))


def test_each_line_gives_a_name_or_is_listed_and_can_be_put_back():
    for text in pastes(Random(7)):
        reply = ask("roster.read", text=text)
        if not reply["ok"]:
            assert reply["error"]["code"] == "limit" or not text.strip("\n\t ,，、0"), text
            continue
        written = {n for n, line in enumerate(text.splitlines(), 1) if line.strip("\t ,;")}
        assert {*reply["lines"], *(each["line"] for each in reply["skipped"])} == written, text
        assert len(reply["lines"]) == len(reply["names"])
        assert all(each["why"] and each["text"] and each["names"] for each in reply["skipped"]), (
            text
        )
        offers = reply["skipped"] + [a for each in reply["questions"] for a in each["answers"]]
        for name in reply["names"] + [name for offer in offers for name in offer["names"]]:
            assert name == name.strip() and 0 < len(name) <= MAX_NAME, text
        for question in reply["questions"]:
            guess = question["answers"][0]["names"]
            assert reply["names"][question["at"] :][: len(guess)] == guess, text


@pytest.mark.parametrize(
    ("entry", "answers"),
    [
        ("2. 。", [["。"], []]),
        ("2. -_-", [["-_-"], []]),
        ("2. 祁小满 待定", [[], ["祁小满"]]),
        ("2. 小红、老王", [["小红", "老王"], ["小红"], ["小红、老王"]]),
        ("2. 祁小满 销售部", [["祁小满 销售部"], ["祁小满", "销售部"], ["祁小满"]]),
        ("2. 大风 不要停", [["大风"], ["大风 不要停"]]),
        ("2. 球球晚到", [["球球"], ["球球晚到"]]),
        ("2. 大头不来了", [[], ["大头不来了"]]),
        ("祁小满", [[], ["祁小满"]]),
    ],
)
def test_an_unclear_line_is_asked_about(entry, answers):
    [question] = granted("roster.read", text=f"1. 孟星河\n{entry}\n3. 罗一苇")["questions"]
    assert question["line"] == 2
    assert [answer["names"] for answer in question["answers"]] == answers


def test_a_table_with_no_names_makes_none_up():
    reply = granted("roster.read", text="序号,是否参加\n1,是\n2,否\n3,是")
    assert (reply["names"], len(reply["skipped"])) == ([], 4)


def test_the_cases_need_no_question():
    asked = [case["why"] for case in cases("roster.") if granted(**case["request"])["questions"]]
    assert asked == []


@pytest.mark.parametrize(
    "piece",
    [
        *(
            '"',
            '"a',
            "1",
            "1 ",
            "1.",
            "1\n",
            "1,",
            "1\t",
            "①",
            "晚",
            "我",
            "i ",
            " ",
            "张 ",
            "张\n",
            "+",
            "(",
        ),
        *(
            "-",
            "a",
            "a@",
            "@",
            "[",
            "\x1b[",
            "~",
            "a:\n",
            "姓名\t",
            "19:02 ",
            "，不来",
            "周六",
            "。",
        ),
        *(
            "1" * 119 + "\n",
            "我 " * 59 + "\n",
            "a" * 119 + "\n",
            "-" * 29 + "\n",
            "[1:02] 张三: 来\n",
        ),
    ],
    ids=lambda piece: json.dumps(piece[:8]),
)
def test_the_longest_text_is_read_promptly(piece):
    started = time.process_time()
    reply = ask("roster.read", text=(piece * MAX_TEXT)[: MAX_TEXT - 1] + "x")
    assert reply["ok"] or not reply["error"]["message"].count("个字")
    assert time.process_time() - started < 1
