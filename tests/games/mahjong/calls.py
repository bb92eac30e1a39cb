"""A good request for each of this game's own calls, which tests/every_call.py gathers."""

TILES = "將士象車馬包卒"

PLAIN = {
    "mahjong.waits": {"hand": "将士象卒", "melds": ["红车红马炮"]},
    "mahjong.score": {"hand": TILES + "卒", "winner": 1, "dealer": 0, "events": ["last_tile"]},
    "mahjong.pay": {"tai": 3, "winner": 1, "dealer": 0, "discarder": 2, "streak": 1},
    "mahjong.minimum": {"base": 100, "per_tai": 20, "streak": 2},
    "mahjong.analyse": {"hand": TILES + "兵", "seen": "卒卒"},
    "mahjong.chance": {"hand": TILES, "draws": 2},
    "mahjong.read": {"text": "将 士、象"},
}


def in_play(view, action):
    """Requests about a seat's view in mid-hand, and the action that it then took."""
    yield {"op": "mahjong.hint", "view": view, "seed": 1}
    yield {"op": "mahjong.weigh", "view": view, "action": action, "seed": 1}
