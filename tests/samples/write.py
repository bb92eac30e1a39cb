"""Write the first samples of a new game: `python -m tests.samples.write <game>`.

They stand for what a release has stored, so they are written once.
"""

import json
import sys

from kaizhuo.core.codec import encode
from kaizhuo.registry import Parts
from tests.engines.support import granted
from tests.engines.table.sitting import Sitting, seated
from tests.samples import SAMPLES, samples


def _exercises(game):
    for kind in granted("learn.contents", game=game)["kinds"]:
        reply = granted("learn.exercise", game=game, kind=kind["id"], seed=1)
        options = reply["exercise"]["options"]
        yield {
            "game": game,
            "link": {"kind": kind["id"], "puzzle": reply["puzzle"], "rules": {}},
            "options": [[x["text"], x["cards"] + x["tiles"], x["right"]] for x in options],
        }


def made(game):
    at = Sitting.open(game, seated("阿明", *[1] * (Parts(game).keeper.seats - 1)), seed=1)
    finished = at.finish_hand().frame
    table = encode(at.do("next").idle().table.saved)
    book = granted("table.book", game=game, table=table, title="周五", date="2026-01-30")["book"]
    adjustment = {"type": "adjust", "note": "补记", "people": [[0, 10], [1, -10]]}
    book["rows"].append({"id": "adjusted", "lineup": book["lineup"], **adjustment})
    return {
        f"record-{game}-1": {"record": finished["record"], "scores": finished["scores"]},
        f"table-{game}-{table['format']}": table,
        f"book-{game}-{book['format']}": book,
        "exercises-1": list(_exercises(game)),
    }


if __name__ == "__main__":
    (game,) = sys.argv[1:]
    if samples(f"record-{game}"):
        sys.exit(f"{game} has its samples already.")
    folder = SAMPLES.parent / "games" / game / "samples"
    folder.mkdir(parents=True, exist_ok=True)
    for name, value in made(game).items():
        (folder / f"{name}.json").write_text(json.dumps(value, ensure_ascii=False) + "\n", "utf-8")
