"""The conformance suite, told how tiles move and hide."""

from dataclasses import replace
from typing import get_args

from kaizhuo.tiles import play
from kaizhuo.tiles.pieces import KINDS, sort
from kaizhuo.tiles.state import CallType, Offer, PlayType, Turn
from tests.engines.conformance import Conformance


def check_state(state):
    held = "".join(player.hand.everything for player in state.players)
    assert (
        sort(held + state.wall + "".join(each.tile for each in state.discards)) == state.rules.TILES
    )
    assert sum(play.scores(state) or []) == 0
    assert sum(player.hand.missing for player in state.players) - state.rules.seats in (-1, 0)


class TileConformance(Conformance):
    def random_action(self, view, rng):
        if rng.random() < 0.7:
            return rng.choice(view["own"]["options"])
        if rng.random() < 0.5:
            return {"type": rng.choice(get_args(CallType))}
        kind = rng.choice(get_args(PlayType))
        return {"type": kind, "tile": rng.choice(KINDS)}

    def reshuffle(self, state, seat, rng):
        others = [each for each in range(state.rules.seats) if each != seat]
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
        wall = "".join(rng.sample(state.deal.wall, len(state.deal.wall)))
        return replace(state, wall=pile, phase=phase, deal=replace(state.deal, wall=wall))

    def check_state(self, state):
        check_state(state)
