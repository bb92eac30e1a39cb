"""A good request for each of this game's own calls, which tests/every_call.py gathers."""

TRICK = {"trump": "♠", "plays": ["♥A", "红桃10"]}

PLAIN = {
    "sandayi54.follow": {**TRICK, "hand": "红桃5 H2、大王", "play": "H5"},
    "sandayi54.winner": {**TRICK, "rules": {"twos_trump": False}},
    "sandayi54.score": {"bid": 70, "points": 50, "last": "plain", "rules": {"graded": True}},
    "sandayi54.explain": {**TRICK, "hand": "H5 H2 BJ", "play": "H2"},
    "sandayi54.read": {"trump": "黑桃", "trick": "♥A ♥K", "hand": "♥5 9"},
    "sandayi54.facts": {"rules": {"bid_100": True}},
}


def in_play(view, action):
    """Requests about a seat's view in mid-hand, and the action that it then took."""
    yield {"op": "sandayi54.hint", "view": view, "seed": 1}
    yield {"op": "sandayi54.weigh", "view": view, "action": action, "seed": 1}
