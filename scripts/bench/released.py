"""The first release, unpacked from git, for today's product to be measured beside."""

import json
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from bench.duplicate import Player
from kaizhuo.core.codec import decode, encode
from kaizhuo.core.game import AnyGame, Level
from steps.paths import BUILD, ROOT

RELEASE = "397beb6"

# Its engine refuses the fields that views have gained since, so they are dropped as it reads.
_BOT = """
import json, sys
from kaizhuo.core import codec, house_rules
from kaizhuo.api import call

strict = codec.call_with
def lenient(function, fields, *rest):
    known = codec._parameters(function)[0]
    return strict(function, {name: fields[name] for name in fields if name in known}, *rest)
codec.call_with = house_rules.call_with = lenient
for line in sys.stdin:
    print(call(line), flush=True)
"""


def released_tree() -> Path:
    folder = BUILD / RELEASE
    if not folder.exists():
        BUILD.mkdir(exist_ok=True)
        archive = BUILD / f"{RELEASE}.zip"
        subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
    return folder


@cache
def _engine() -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-c", _BOT],
        cwd=released_tree() / "engines",
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def released_bot(game: AnyGame, level: Level) -> Player:
    def play(view: Any, rng: Random) -> Any:
        engine, seen = _engine(), encode(view)
        assert engine.stdout and isinstance(seen, dict)
        request = {"view": {"next": None, **seen}, "level": level, "seed": rng.getrandbits(31)}
        print(json.dumps({"op": "game.bot", **request}), file=engine.stdin, flush=True)
        reply = json.loads(engine.stdout.readline())
        if level == 3 and not reply["ok"] and "ZeroDivisionError" in reply["error"]["message"]:
            # Its search of 三打一 fails on a choice in the last trick, once a hand is empty.
            return released_bot(game, 2)(view, rng)
        assert reply["ok"], reply
        return decode(game.action_type, reply["action"], "action")

    return play
