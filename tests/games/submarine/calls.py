"""A good request for each of this game's own calls, which tests/every_call.py gathers."""

PLAIN = {
    "submarine.order": {
        **{"teams": ["S", "H", "C"], "size": 3, "first": "C", "clockwise": True, "round": 2},
        "afloat": {"S": [1, 3]},
    },
    "submarine.score": {"out": {"S": None, "红桃": 2, "C": 1}, "cheated": ["C"]},
    "submarine.shot": {"team": "H", "fleet": ["3", "8"], "rank": "8"},
    "submarine.odds": {"rules": {"size": 5}},
    "submarine.trial": {
        **{"rules": {"teams": 3, "size": 3}, "piles": [2, 1], "rivals": "anyhow"},
        **{"level": 2, "games": 20, "seed": 1},
    },
    "host.plans": {"people": 14, "host_listed": True, "rules": {"teams": 3, "size": 4}},
    "host.lineup": {
        **{"names": ["阿明", "小红", "老王"], "rules": {"teams": 2, "size": 1}},
        **{"previous": [["阿明"], ["小红"]], "rested": ["老王"]},
    },
    "host.game": {
        **{"rules": {"teams": 2, "size": 1}, "sealed": False, "first": ["S", "H"]},
        "entries": [
            *({"type": "first", "team": "H"}, {"type": "joker", "joker": "LJ"}),
            *({"type": "written"}, {"type": "fire", "team": "S", "rank": "7", "hits": []}),
            *({"type": "strike", "shot": 3}, {"type": "fire", "team": "S", "rank": "8"}),
            {"type": "fire", "team": "H", "rank": "A", "hits": [1]},
            {"type": "slip", "team": "S", "number": 1, "rank": "8"},
            {"type": "excuse", "team": "S", "number": 1},
        ],
        "entry": {"type": "amend", "shot": 5, "team": "S", "rank": "9", "hits": [1]},
    },
    "host.awards": {
        "games": [
            {
                **{"id": "a", "rules": {"teams": 2, "size": 1}, "first": ["S"]},
                "entries": [
                    *({"type": "joker", "joker": "BJ"}, {"type": "written"}),
                    {"type": "fire", "team": "H", "rank": "7", "hits": [1]},
                    {"type": "fire", "team": "S", "rank": "7"},
                ],
            }
        ],
        "crews": [[["阿明"], ["小红"]]],
    },
    "host.evening": {
        "games": [
            {
                **{"id": "a", "rules": {"teams": 2, "size": 1}, "reopened": True},
                "result": {"out": {"S": 1, "H": None}, "cheated": ["H"]},
            },
            {"id": "b", "rules": {"teams": 2, "size": 1}, "sealed": True, "first": ["S"]},
        ],
        **{"at": 1, "entry": {"type": "joker", "joker": "LJ"}, "booked": ["a"], "rewrite": ["a"]},
    },
}


def in_play(view, action):
    """Requests about a seat's view in mid-hand, and the action that it then took."""
    yield {"op": "submarine.hint", "view": view, "seed": 1}
    yield {"op": "submarine.weigh", "view": view, "action": action, "seed": 1}
