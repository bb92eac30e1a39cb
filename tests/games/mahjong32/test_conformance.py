from functools import cache
from random import Random

import pytest

from kaizhuo.mahjong32.game import GAME
from kaizhuo.mahjong32.rules import ALL_TILES, Rules
from kaizhuo.tiles.bots import coach
from kaizhuo.tiles.setup import Setup
from kaizhuo.tiles.wall import Deal
from tests.games.tiles.conformance import TileConformance, check_state


def some_rules(rng):
    return {
        "players": rng.choice([2, 3, 4]),
        "claims": rng.choice(["sets", "sets", "runs", "free"]),
        "table": rng.choice(["web", "bbs", "club"]),
        **{flag: rng.random() < 0.6 for flag in ("kongs", "ready", "earthly")},
    }


class TestMahjong32(TileConformance):
    name = "mahjong32"

    def variant(self, rng):
        return {"rules": some_rules(rng), "setup": {"dealer": rng.randrange(2)}}


@cache
def random_play():
    """Each decision of hands under random rules, in which kongs are taken whenever they come."""
    found = []
    for seed in range(40):
        rng = Random(seed)
        rules = Rules(**some_rules(rng))
        # Kongs are rare, so every other wall has most of its 兵 near the front.
        early = 0.3 if seed % 2 else 1
        wall = sorted(ALL_TILES, key=lambda tile: rng.random() * (early if tile == "兵" else 1))
        state = GAME.start(rules, Deal(Setup(streak=seed % 3), "".join(wall)))
        while turn := GAME.turn(state):
            view = GAME.view(state, rng.choice(turn))
            kongs = [each for each in view.own.options if "kong" in each.type]
            action = rng.choice(kongs or view.own.options)
            state = GAME.act(state, view.seat, action)
            found.append((view, action, state))
    return found


def test_many_hands_keep_their_tiles_and_their_points():
    happened = set()
    for _, _, state in random_play():
        check_state(state)
        happened |= {entry.type for entry in state.history}
    moves = "draw discard ready chow pung pick_up kong concealed_kong win self_draw"
    assert happened == set(moves.split())


@pytest.mark.parametrize(
    "kind", ["discard", "ready", "chow", "pung", "pick_up", "kong", "concealed_kong", "pass", "win"]
)
def test_every_level_and_the_coach_handle_every_kind_of_move(kind):
    view, action, _ = next(each for each in random_play() if each[1].type == kind)
    assert all(GAME.bot(view, level, Random(0)) in view.own.options for level in (1, 2, 3))
    hinted = coach.hint(GAME, view, 0, None)
    assert coach.weigh(GAME, view, hinted.action, 0).loss == 0
    weighed = coach.weigh(GAME, view, action, 0)
    assert weighed.best in (action, hinted.action)
    assert "{" not in weighed.reason.text.render("zh-Hant")
