"""A game's sample hand, `docs/<game>/sample.json`, as its rules page tells it.

`python3 scripts/dev.py sample <game> <seed> [<rules>]` has bots play a new one.
"""

import json
import sys
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from steps.asking import ask
from steps.paths import DOCS

_BOT_LEVEL = 3


@dataclass(frozen=True)
class Move:
    at: int
    """From 1, as the replay counts."""
    seat: int
    action: dict[str, Any]
    before: dict[str, Any]
    """The mover's view, as is `after`."""
    after: dict[str, Any]


class Sample:
    def __init__(self, game: str) -> None:
        self.record = json.loads((DOCS / game / "sample.json").read_text("utf-8"))
        actions = self.record["actions"]
        end = ask("game.view", record=self.record, seat=None)
        if not end["over"]:
            raise ValueError(f"The sample hand of {game} is not played to its end")
        self.end, self.scores = end["view"], end["scores"]
        self.moves = [
            Move(at, seat, action, self.view(at - 1, seat), self.view(at, seat))
            for at, (seat, action) in enumerate(((a["seat"], a["action"]) for a in actions), 1)
        ]

    def view(self, at: int, seat: int | None = None) -> Any:
        """What a seat knows after `at` moves."""
        record = {**self.record, "actions": self.record["actions"][:at]}
        return ask("game.view", record=record, seat=seat)["view"]

    def link(self, at: int = 0) -> str:
        """From the rules page, packed as playground/learn/replay-link.ts does."""
        played = {"record": self.record, "players": [_BOT_LEVEL] * len(self.scores)}
        packed = urlsafe_b64encode(zlib.compress(_compact(played).encode())).decode()
        return f"learn/?replay=1.{packed.rstrip('=')}&amp;at={at}"

    def passages(self, remarks: Mapping[int, str]) -> Iterator[tuple[list[Move], str]]:
        """Every move, in runs that each end with a remark on the last."""
        for start, stop in pairwise(sorted({0, *remarks, len(self.moves)})):
            yield self.moves[start:stop], remarks.get(stop, "")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def played_by_bots(game: str, seed: int, rules: object) -> Any:
    record = ask("game.new", game=game, seed=seed, rules=rules)["record"]
    while turn := ask("game.view", record=record, seat=None)["turn"]:
        view = ask("game.view", record=record, seat=turn[0])["view"]
        action = ask("game.bot", view=view, level=_BOT_LEVEL, seed=seed)["action"]
        record = ask("game.act", record=record, seat=turn[0], action=action)["record"]
    return record


def write_sample(game: str, seed: str, rules: str = "{}") -> None:
    record = played_by_bots(game, int(seed), json.loads(rules))
    (DOCS / game / "sample.json").write_text(_compact(record) + "\n", "utf-8")
    for at, move in enumerate(record["actions"], 1):
        print(at, _compact(move))


if __name__ == "__main__":
    write_sample(*sys.argv[1:])
