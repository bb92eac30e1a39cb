import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from kaizhuo import api
from kaizhuo.core.scratch import remembered
from kaizhuo.registry import Parts
from steps.catalogue import twins
from steps.paths import ENGINES
from tests.engines.support import granted, refused

SCORE = '{"op": "submarine.score", "out": {"S": null, "H": 2}%s}'


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "request", "JSON"),
        ("[]", "request", "对象"),
        ("{}", "request", "缺少“op”"),
        ('{"op": 3}', "request", "文字"),
        ('{"op": "submarine.dive"}', "request", "submarine.dive"),
        ('{"op": "submarine.score"}', "request", "缺少“out”"),
        ('{"op": "\\ud83d"}', "request", "没有"),
        (b'{"op": "\xff"}', "request", "UTF-8"),
        (SCORE % ', "cheat": []', "request", "不认识“cheat”"),
        (SCORE % ', "out": {}', "request", "两次"),
        (SCORE % ', "lang": "en"', "request", "zh-Hant"),
        (SCORE % ', "rules": {"sise": 3}', "request", "rules.sise"),
        (SCORE % ', "rules": {"size": true}', "request", "整数"),
        (SCORE % ', "rules": {"size": NaN}', "request", "NaN"),
        (SCORE % ', "rules": {"size": 14}', "request", "1 到 13"),
        (SCORE % ', "cheated": ["X"]', "notation", "不是花色"),
        (SCORE % f', "rules": {{"size": {"9" * 30}}}', "limit", "太大"),
        (SCORE % f', "rules": {{"size": {"9" * 5000}}}', "limit", "太大"),
        (SCORE % f', "cheated": {"[" * 31}{"]" * 31}', "request", "文字"),
        (SCORE % f', "cheated": {"[" * 32}{"]" * 32}', "limit", "32"),
        ("[" * 100_000, "limit", "32"),
        (SCORE % (" " * api.MAX_BYTES), "limit", "4 MB"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_bad_request_is_refused_with_its_cause(text, code, words):
    error = json.loads(api.call(text).encode())["error"]
    assert error["code"] == code
    assert words in error["message"]
    assert "unforeseen" not in error


def test_messages_come_in_traditional_but_quote_the_user_as_typed():
    error = refused("submarine.score", out={"红色": 1}, lang="zh-Hant")
    assert error["message"].startswith("「红色」不是花色。請寫")


def test_the_traditional_catalogues_are_current():
    stale = [path.name for path, text in twins().items() if path.read_text("utf-8") != text]
    assert not stale, "run: python3 scripts/dev.py format"


@pytest.mark.parametrize("field", ["format", "revision"])
def test_a_record_from_a_later_release_asks_for_an_update(field):
    record = granted("game.new", game="submarine")["record"] | {field: 99, "new": 1}
    assert "请更新" in refused("game.view", record=record, seat=0)["message"]


def test_an_older_revision_replays_under_the_rules_that_its_game_gives_it(monkeypatch):
    def rules_at(revision, rules):
        return replace(rules, size=2) if revision == 1 else rules

    old = granted("game.new", game="submarine", rules={"size": 3})["record"]
    monkeypatch.setattr(Parts("submarine").game, "revision", 2)
    monkeypatch.setattr(Parts("submarine").game, "rules_at", rules_at)
    views = [granted("game.view", record=old | {"revision": at}, seat=0)["view"] for at in (1, 2)]
    assert [view["rules"]["size"] for view in views] == [2, 3]


def test_the_command_answers_each_line_at_once_with_the_standard_library_alone():
    environment = {**os.environ, "PYTHONPATH": str(ENGINES), "PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(
        [sys.executable, "-S", "-m", "kaizhuo", "api"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
    ) as process:
        for line, ok in [("{", False), (SCORE % ', "cheated": ["红桃"]', True)]:
            process.stdin.write(line.encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["ok"] is ok
    assert process.returncode == 0


@pytest.mark.parametrize("request_", [SCORE % "", "not JSON"])
def test_a_search_cache_lasts_for_one_call(request_):
    worked_out = []
    note = remembered(lambda holding: worked_out.append(holding))
    note("pair")
    note("pair")
    assert worked_out == ["pair"]
    api.call(request_)
    note("pair")
    assert worked_out == ["pair", "pair"]
