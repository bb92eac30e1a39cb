"""A good request for each of this game's own calls, which tests/every_call.py gathers."""

TRICK = {"trump": "♠", "plays": ["♥AA"]}

PLAIN = {
    "sandayi.follow": {**TRICK, "hand": "红桃5 5♥ H9、大王", "play": "H5 H5"},
    "sandayi.winner": {**TRICK, "plays": ["♥AA", "S3 S3", "C9 C9 D9 D9"]},
    "sandayi.score": {"bid": 80, "points": 40, "kitty": 10, "last": "bomb"},
    "sandayi.explain": {**TRICK, "hand": "H5 H5 H9 BJ", "play": "H5 H9"},
    "sandayi.read": {"trump": "黑桃", "trick": "♥AA / ♥KK", "hand": "♥5 5 9"},
    "sandayi.facts": {"rules": {"preset": "common", "jokers": 2}},
}


def in_play(view, action):
    """Requests about a seat's view in mid-hand, and the action that it then took."""
    yield {"op": "sandayi.hint", "view": view, "seed": 1}
    yield {"op": "sandayi.weigh", "view": view, "action": action, "seed": 1}
