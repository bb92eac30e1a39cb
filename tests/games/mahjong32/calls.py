"""A good request for each of this game's own calls, which tests/every_call.py gathers."""

PLAIN = {
    "mahjong32.waits": {"hand": "卒", "melds": ["红车红马炮"]},
    "mahjong32.score": {"hand": "車馬包將帥", "winner": 1, "dealer": 0, "events": ["last_tile"]},
    "mahjong32.pay": {"tai": 3, "winner": 1, "dealer": 0, "discarder": 2, "streak": 1},
    "mahjong32.analyse": {"hand": "將車馬兵兵", "seen": "卒卒"},
    "mahjong32.chance": {"hand": "將車馬兵", "draws": 2},
    "mahjong32.read": {"text": "将 士、象"},
}


def in_play(view, action):
    """Requests about a seat's view in mid-hand, and the action that it then took."""
    yield {"op": "mahjong32.hint", "view": view, "seed": 1}
    yield {"op": "mahjong32.weigh", "view": view, "action": action, "seed": 1}
