"""Asking the engines as a page does."""

import json
from importlib import import_module
from pathlib import Path

from kaizhuo import api

TESTS = Path(__file__).parents[1]


def ask(op, **arguments):
    """Any reply but one to a fault that the engine did not foresee."""
    reply = json.loads(api.call(json.dumps({"op": op, **arguments})))
    assert not reply.get("error", {}).get("unforeseen"), reply
    return reply


def granted(op, **arguments):
    reply = ask(op, **arguments)
    assert reply["ok"], reply
    return reply


def refused(op, **arguments):
    reply = ask(op, **arguments)
    assert not reply["ok"], reply
    return reply["error"]


def anchors_of(game):
    return set(import_module(f"kaizhuo.{game}.rules").Rule)


def cases(prefix):
    """The cases whose op starts with `prefix`."""
    lines = [
        line
        for path in sorted(TESTS.rglob("*.jsonl"))
        for line in path.read_text("utf-8").splitlines()
    ]
    return [case for case in map(json.loads, lines) if case["request"]["op"].startswith(prefix)]


def check_case(case):
    reply = ask(**case["request"])
    expected = {"ok": "error" not in case["expect"], **case["expect"]}
    assert _part_of(reply, expected) == expected, case.get("why")


def _part_of(reply, expected):
    return {
        key: _part_of(reply[key], value) if key == "error" else reply[key]
        for key, value in expected.items()
        if key in reply
    }
