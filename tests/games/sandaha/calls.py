"""A good request for each of this game's own calls, which tests/every_call.py gathers."""

TRICK = {"trump": "♠", "plays": ["♥A", "红桃10"]}

PLAIN = {
    "sandaha.follow": {**TRICK, "hand": "红桃5 H2、大王", "play": "H5"},
    "sandaha.winner": {**TRICK, "rules": {"no_sixes": True}},
    "sandaha.score": {
        "bid": 70,
        "points": 50,
        "kitty": 10,
        "last": "trump",
        "last_cards": 2,
        "rules": {"bands": True},
    },
    "sandaha.explain": {**TRICK, "hand": "H5 H2 BJ", "play": "H2"},
    "sandaha.read": {"trump": "黑桃", "trick": "♥A ♥K", "hand": "♥5 9"},
    "sandaha.facts": {"rules": {"top_bid": 100}},
}


def in_play(view, action):
    """Requests about a seat's view in mid-hand, and the action that it then took."""
    yield {"op": "sandaha.hint", "view": view, "seed": 1}
    yield {"op": "sandaha.weigh", "view": view, "action": action, "seed": 1}
