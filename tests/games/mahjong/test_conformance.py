from collections import Counter
from random import Random

from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.rules import Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.tiles.state import Outcome
from tests.games.tiles.conformance import TileConformance, check_state

FLAGS = ("added_kong", "quad_as_pairs", "dealer_stays_on_draw")


class TestMahjong(TileConformance):
    name = "mahjong"

    def variant(self, rng):
        rules = {flag: rng.random() < 0.5 for flag in FLAGS}
        return {"rules": rules, "setup": {"dealer": rng.randrange(4), "streak": rng.randrange(3)}}


def test_many_hands_keep_their_tiles_their_points_and_their_secrets():
    happened = Counter()
    for seed in range(150):
        rng = Random(seed)
        rules = Rules(**{flag: rng.random() < 0.5 for flag in FLAGS})
        state = GAME.start(rules, GAME.deal(rules, Setup(dealer=seed % 4), rng))
        while turn := GAME.turn(state):
            seat = rng.choice(turn)
            view = GAME.view(state, seat)
            for other, shown in enumerate(view.seats):
                kongs = [meld.tiles for meld in shown.melds if meld.kind == "concealed_kong"]
                assert other == seat or (shown.tiles is None and not any(kongs))
            assert not any(x.tile for x in view.history if x.type in ("draw", "concealed_kong"))
            # Kongs are rare, so they are taken whenever they come.
            kongs = [each for each in view.own.options if "kong" in each.type]
            state = GAME.act(state, seat, rng.choice(kongs or view.own.options))
            check_state(state)
        assert isinstance(state.phase, Outcome)
        happened.update(entry.type for entry in state.history)
    assert len(happened) == 9, "every kind of event was met"
