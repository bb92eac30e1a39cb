"""What a seat may do. Each rule is one objection: the reason against an action, or None."""

from itertools import compress
from typing import get_args

from kaizhuo.core.text import Step
from kaizhuo.tiles import play_messages as msg
from kaizhuo.tiles.hands import completing, waits
from kaizhuo.tiles.pieces import KINDS, KONG, holds, kinds_in, run_of, without
from kaizhuo.tiles.rules import Anchor
from kaizhuo.tiles.state import (
    Action,
    Call,
    CallType,
    Offer,
    Play,
    Player,
    PlayType,
    State,
    Turn,
)

CLAIMS: tuple[CallType, ...] = ("win", "kong", "pung", "chow", "pick_up")
"""In order of priority. Two seats cannot both hold enough for 杠 or 碰."""
_CALLS = {kind: Call(kind) for kind in get_args(CallType)}
_PLAYS = {kind: {tile: Play(kind, tile) for tile in KINDS} for kind in get_args(PlayType)}


def turn(state: State) -> list[int]:
    if isinstance(state.phase, Turn):
        return [state.phase.seat]
    return list(state.phase.waiting) if isinstance(state.phase, Offer) else []


def options(state: State, seat: int) -> list[Action]:
    now = state.phase
    if isinstance(now, Turn) and seat == now.seat:
        return [each for each in _moves_to_try(state, now) if not _against_move(state, now, each)]
    if isinstance(now, Offer) and seat in now.waiting:
        free = [claim for claim, ban in claims(state, now, seat).items() if not ban]
        return [_CALLS[each] for each in (*free, "pass")]
    return []


def _moves_to_try(state: State, now: Turn) -> list[Action]:
    """An objection takes time to word, so what is plainly impossible is left out."""
    player, rules = state.players[now.seat], state.rules
    held = kinds_in(player.tiles)
    worth_trying = {
        "discard": held,
        "ready": held,
        "concealed_kong": [tile for tile in held if player.tiles.count(tile) >= KONG],
        "added_kong": held if player.melds else "",
    }
    moves: list[Action] = [_CALLS["win"]] if _drew_a_win(state, now) else []
    for kind, tiles in worth_trying.items():
        if tiles and not rules.without_move(kind):
            moves += map(_PLAYS[kind].__getitem__, tiles)
    return moves


def _drew_a_win(state: State, now: Turn) -> bool:
    tiles, drawn = state.players[now.seat].tiles, now.drawn
    return drawn is not None and drawn in completing(without(tiles, drawn), state.rules)


def objection(state: State, seat: int, action: Action) -> Step | None:
    """For a seat whose turn it is."""
    phase = state.phase
    if absent := state.rules.without_move(action.type):
        return absent
    if isinstance(phase, Turn):
        return _against_move(state, phase, action)
    assert isinstance(phase, Offer)
    if isinstance(action, Play):
        return Step(msg.MUST_ANSWER(tile=phase.tile), Anchor.PRIORITY)
    return (
        None
        if action.type == "pass"
        else (_lacking(state, phase, seat, action.type) or _ban(state, phase, seat, action.type))
    )


def claims(state: State, offer: Offer, seat: int) -> dict[CallType, Step | None]:
    """Those that the seat has the tiles for, each with whatever bars it all the same."""
    tiles, rules = state.players[seat].tiles, state.rules
    alike, is_next = tiles.count(offer.tile), seat == (offer.seat + 1) % rules.seats
    wins = offer.tile in completing(tiles, rules)
    worth_trying = compress(CLAIMS, (wins, alike >= 3, alike >= 2, is_next, is_next))
    return {
        claim: _ban(state, offer, seat, claim)
        for claim in worth_trying
        if not (rules.without_move(claim) or _lacking(state, offer, seat, claim))
    }


def tiles_for(claim: CallType, tile: str) -> str | None:
    """What a set claimed with `tile` takes from the hand."""
    if claim == "chow":
        run = run_of(tile)
        return run and without(run, tile)
    return tile * (3 if claim == "kong" else 2)


def _against_move(state: State, now: Turn, action: Action) -> Step | None:
    player = state.players[now.seat]
    if isinstance(action, Play) and action.type in ("discard", "ready"):
        if action.tile not in player.tiles:
            return Step(msg.NOT_HELD(tile=action.tile), Anchor.TURN)
        if action.type == "ready" and not waits(player.hand.minus(action.tile), state.rules):
            return Step(msg.NOT_READY(tile=action.tile), Anchor.READY)
        return state.style.ban_move(state, now, action)
    if isinstance(action, Call) and action.type != "win":
        return Step(msg.MUST_DISCARD(), Anchor.TURN)
    if now.drawn is None:
        return Step(msg.ONLY_AFTER_A_DRAW(), Anchor.TURN)
    if isinstance(action, Play):
        return _against_own_kong(state, player, action) or state.style.ban_move(state, now, action)
    return None if _drew_a_win(state, now) else Step(msg.NOT_A_WIN(), Anchor.WINNING_HAND)


def _against_own_kong(state: State, player: Player, kong: Play) -> Step | None:
    if kong.type == "concealed_kong":
        if player.tiles.count(kong.tile) < KONG:
            return Step(msg.NO_FOUR_ALIKE(tile=kong.tile), Anchor.CONCEALED_KONG)
    elif kong.tile not in player.tiles or kong.tile * 3 not in player.hand.melds:
        return Step(msg.NOTHING_TO_ADD_TO(tile=kong.tile), Anchor.ADDED_KONG)
    return None if state.wall else Step(msg.NO_REPLACEMENT(), Anchor.REPLACEMENT)


def _lacking(state: State, offer: Offer, seat: int, claim: CallType) -> Step | None:
    player = state.players[seat]
    if claim == "win":
        wins = offer.tile in completing(player.tiles, state.rules)
        return None if wins else Step(msg.NOT_A_WIN(), Anchor.WINNING_HAND)
    if offer.robbing:
        return Step(msg.ONLY_ROBBING(), Anchor.ADDED_KONG)
    from_upper_seat = seat == (offer.seat + 1) % state.rules.seats
    if claim == "pick_up":
        if not from_upper_seat:
            return Step(msg.PICK_FROM_UPPER_SEAT(), Anchor.PICK_UP)
        wins = offer.tile in completing(player.tiles, state.rules)
        return Step(msg.PICK_UP_WINS(tile=offer.tile), Anchor.PICK_UP) if wins else None
    if claim == "chow" and not from_upper_seat:
        return Step(msg.NOT_UPPER_SEAT(), Anchor.CHOW)
    return _against_set(player, offer, claim)


def _against_set(player: Player, offer: Offer, claim: CallType) -> Step | None:
    needed = tiles_for(claim, offer.tile)
    if needed is None or (claim == "chow" and not holds(player.tiles, needed)):
        return Step(msg.NO_RUN(tile=offer.tile), Anchor.CHOW)
    if not holds(player.tiles, needed):
        rule = Anchor.KONG if claim == "kong" else Anchor.PUNG
        return Step(msg.TOO_FEW_ALIKE(count=len(needed), tile=offer.tile), rule)
    return None


def _ban(state: State, offer: Offer, seat: int, claim: CallType) -> Step | None:
    if claim != "win" and not state.wall:
        return Step(msg.ONLY_WIN_ON_LAST(), Anchor.LAST_DISCARD)
    return state.style.ban_claim(state, offer, seat, claim)
