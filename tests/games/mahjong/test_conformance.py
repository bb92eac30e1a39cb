from collections import Counter
from dataclasses import replace
from random import Random

from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.rules import ALL_TILES, Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.tiles.pieces import KINDS, sort
from kaizhuo.tiles.state import Offer, Outcome, Turn
from tests.engines.conformance import Conformance

FLAGS = ("added_kong", "quad_as_pairs", "dealer_stays_on_draw")


def check_state(state):
    held = "".join(player.hand.everything for player in state.players)
    assert sort(held + state.wall + "".join(each.tile for each in state.discards)) == ALL_TILES
    assert sum(GAME.scores(state) or []) == 0
    assert sum(player.hand.missing for player in state.players) in (3, 4)


class TestMahjong(Conformance):
    name = "mahjong"

    def variant(self, rng):
        rules = {flag: rng.random() < 0.5 for flag in FLAGS}
        return {"rules": rules, "setup": {"dealer": rng.randrange(4), "streak": rng.randrange(3)}}

    def random_action(self, view, rng):
        if rng.random() < 0.7:
            return rng.choice(view["own"]["options"])
        if rng.random() < 0.5:
            return {"type": rng.choice(["win", "kong", "pung", "chow", "pass"])}
        kind = rng.choice(["discard", "concealed_kong", "added_kong"])
        return {"type": kind, "tile": rng.choice(KINDS)}

    def reshuffle(self, state, seat, rng):
        others = [each for each in range(4) if each != seat]
        hidden = state.wall + "".join(state.players[each].tiles for each in others)
        pile = "".join(rng.sample(hidden, len(hidden)))
        for each in others:
            player = state.players[each]
            melds = tuple(
                replace(meld, tiles=rng.choice(KINDS) * 4) if meld.source is None else meld
                for meld in player.melds
            )
            tiles, pile = sort(pile[: len(player.tiles)]), pile[len(player.tiles) :]
            state = state.with_player(
                each, tiles=tiles, melds=melds, passed_win=not player.passed_win, notices=()
            )
        phase = state.phase
        if isinstance(phase, Turn) and phase.seat != seat and phase.drawn:
            phase = replace(phase, drawn=state.players[phase.seat].tiles[0])
        if isinstance(phase, Offer):
            waiting = [each for each in phase.waiting if each == seat] + [rng.choice(others)]
            phase = replace(phase, waiting=tuple(waiting), answers=())
        wall = "".join(rng.sample(ALL_TILES, len(ALL_TILES)))
        return replace(state, wall=pile, phase=phase, deal=replace(state.deal, wall=wall))

    def check_state(self, state):
        check_state(state)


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
