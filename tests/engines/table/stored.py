"""Opening the samples of what a table stores."""

import json

from tests.engines.support import granted
from tests.samples import samples

_PATHS = {path.stem: path for path in samples("*")}
TABLES = sorted(name for name in _PATHS if name.startswith("table-"))
TICK = {"command": {"type": "tick"}, "now": 0, "seed": 1}


def sample(name):
    return json.loads(_PATHS[name].read_text("utf-8"))


def opened(stored):
    game = stored["record"]["game"]
    turn = granted("table.run", game=game, table=stored, **TICK)
    assert granted("table.run", game=game, table=turn["table"], **TICK)["frame"] == turn["frame"]
    return turn, granted("table.lines", game=game, table=turn["table"])["lines"]
