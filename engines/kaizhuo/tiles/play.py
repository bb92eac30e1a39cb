"""How a hand moves on: draws, discards, claims and kongs."""

from collections.abc import Sequence
from functools import cache

from kaizhuo.core.errors import IllegalMove, Impossible
from kaizhuo.core.text import Step
from kaizhuo.core.values import altered
from kaizhuo.tiles import legal
from kaizhuo.tiles import play_messages as msg
from kaizhuo.tiles.legal import CLAIMS
from kaizhuo.tiles.pieces import KONG, sort, without
from kaizhuo.tiles.rules import Anchor, Event, R, TileRules
from kaizhuo.tiles.scoring import score
from kaizhuo.tiles.state import (
    Action,
    Call,
    CallType,
    Discard,
    Entry,
    Meld,
    Offer,
    Outcome,
    Play,
    Player,
    State,
    Turn,
)
from kaizhuo.tiles.style import Style
from kaizhuo.tiles.wall import Deal

# Every turn makes these, and there are few of each, so all hands share them.
_entry, _discarded, _turn, _offer = cache(Entry), cache(Discard), cache(Turn), cache(Offer)


def start(style: Style[R], rules: R, deal: Deal) -> State:
    match = deal.match
    standing = match.standing(rules)  # refuses a dealer with no seat
    if over := match.ending(rules):
        raise Impossible(over.text, over.rule)
    hands, wall = deal.hand_out(rules)
    state = State(style, rules, deal, standing, wall, tuple(map(Player, hands)), Turn(match.dealer))
    return _draw(state, match.dealer)


def act(state: State, seat: int, action: Action) -> State:
    if against := legal.objection(state, seat, action):
        raise IllegalMove(against.text, against.rule)
    phase, state = state.phase, altered(state, unclaimed=None) if state.unclaimed else state
    if isinstance(action, Play):
        moves = {
            "discard": _discard,
            "ready": _declare_ready,
            "concealed_kong": _conceal_kong,
            "added_kong": _offer_kong,
        }
        return moves[action.type](state, seat, action.tile)
    if isinstance(phase, Offer):
        return _answer(state, phase, seat, action)
    assert isinstance(phase, Turn)
    return _self_draw(state, phase)


def _take(state: State, seat: int, tiles: str) -> State:
    return state.with_player(seat, tiles=sort(state.players[seat].tiles + tiles))


def _give_up(state: State, seat: int, tiles: str) -> State:
    return state.with_player(seat, tiles=without(state.players[seat].tiles, tiles))


def _lay_down(state: State, seat: int, meld: Meld) -> State:
    return state.with_player(seat, melds=(*state.players[seat].melds, meld))


def _draw(state: State, seat: int) -> State:
    if not state.wall:
        return altered(state, phase=Outcome())
    tile = state.wall[0]
    history = (*state.history, _entry(seat, "draw"))
    state = altered(state, wall=state.wall[1:], phase=_turn(seat, tile), history=history)
    return _take(state, seat, tile)


def _draw_replacement(state: State, seat: int) -> State:
    tile = state.wall[-1]
    state = altered(
        state,
        wall=state.wall[:-1],
        replacements=state.replacements + 1,
        phase=Turn(seat, tile, replacement=True),
    )
    return _take(state, seat, tile).noting(Entry(seat, "draw"))


def _discard(state: State, seat: int, tile: str) -> State:
    tiles = without(state.players[seat].tiles, tile)
    state = state.with_player(
        seat, tiles=tiles, last_discard=tile, passed_win=False, passed_pungs="", notices=()
    )
    state = altered(
        state,
        discards=(*state.discards, _discarded(seat, tile)),
        history=(*state.history, _entry(seat, "discard", tile)),
    )
    return _open(state, _offer(seat, tile))


def _declare_ready(state: State, seat: int, tile: str) -> State:
    return _discard(state.with_player(seat, ready=True).noting(Entry(seat, "ready")), seat, tile)


def _conceal_kong(state: State, seat: int, tile: str) -> State:
    state = _give_up(state, seat, tile * KONG).noting(Entry(seat, "concealed_kong"))
    return _draw_replacement(_lay_down(state, seat, Meld("concealed_kong", tile * KONG)), seat)


def _offer_kong(state: State, seat: int, tile: str) -> State:
    """The tile stays in its owner's hand until nobody has robbed it."""
    return _open(state.noting(Entry(seat, "added_kong", tile)), Offer(seat, tile, robbing=True))


def _complete_kong(state: State, seat: int, tile: str) -> State:
    melds = tuple(
        altered(meld, kind="added_kong", tiles=tile * KONG) if meld.tiles == tile * 3 else meld
        for meld in state.players[seat].melds
    )
    return _draw_replacement(_give_up(state, seat, tile).with_player(seat, melds=melds), seat)


def _open(state: State, offer: Offer) -> State:
    waiting = []
    for seat in range(state.rules.seats):
        if seat == offer.seat:
            continue
        bans = legal.claims(state, offer, seat).values()
        for notice in filter(None, bans):
            if notice not in state.players[seat].notices:
                state = state.telling(seat, notice)
        if None in bans:
            waiting.append(seat)
    return _await(state, altered(offer, waiting=tuple(waiting)) if waiting else offer)


def _answer(state: State, offer: Offer, seat: int, call: Call) -> State:
    """A win or 碰 that was open and not called has been passed, whatever was called instead."""
    passed = [each for each in legal.options(state, seat) if each != call]
    if Call("win") in passed:
        state = state.with_player(seat, passed_win=True)
    if Call("pung") in passed:
        state = state.with_player(seat, passed_pungs=state.players[seat].passed_pungs + offer.tile)
    waiting = tuple(each for each in offer.waiting if each != seat)
    answers = tuple(sorted((*offer.answers, (seat, call.type))))
    return _await(state, altered(offer, waiting=waiting, answers=answers))


def _await(state: State, offer: Offer) -> State:
    """Nothing is settled until everyone who can claim has answered, so speed counts for nothing."""
    if offer.waiting:
        return altered(state, phase=offer)
    claims = [answer for answer in offer.answers if answer[1] != "pass"]
    if not claims:
        state = altered(state, unclaimed=altered(state, phase=offer))
        if offer.robbing:
            return _complete_kong(state, offer.seat, offer.tile)
        return _draw(state, (offer.seat + 1) % state.rules.seats)
    claims.sort(
        key=lambda each: (CLAIMS.index(each[1]), (each[0] - offer.seat) % state.rules.seats)
    )
    for seat, lost in claims[1:]:
        why = msg.NEARER_WINNER if lost == "win" else msg.OUTRANKED
        state = state.telling(seat, Step(why(tile=offer.tile), Anchor.PRIORITY))
    return _claim(state, offer, *claims[0])


def _claim(state: State, offer: Offer, seat: int, claim: CallType) -> State:
    assert claim != "pass"
    tile = offer.tile
    state = state.noting(Entry(seat, claim, tile))
    if offer.robbing:
        state = _give_up(state, offer.seat, tile)
        return _win(_take(state, seat, tile), Outcome(seat, offer.seat, tile))
    state = altered(state, discards=state.discards[:-1])
    if claim == "win":
        return _win(_take(state, seat, tile), Outcome(seat, offer.seat, tile))
    if claim == "pick_up":
        return altered(_take(state, seat, tile), phase=Turn(seat))
    own = legal.tiles_for(claim, tile) or ""
    state = _lay_down(_give_up(state, seat, own), seat, Meld(claim, sort(own + tile), offer.seat))
    if claim == "kong":
        return _draw_replacement(state, seat)
    return altered(state, phase=Turn(seat, eaten=tile if claim == "chow" else None))


def _self_draw(state: State, now: Turn) -> State:
    state = state.noting(Entry(now.seat, "self_draw", now.drawn))
    return _win(state, Outcome(now.seat, None, now.drawn))


def events_of(
    before: Sequence[Entry], winner: int, left: int, rules: TileRules
) -> tuple[Event, ...]:
    """Those of a win made straight after this history, with so many tiles left in the wall."""
    kinds, own = [each.type for each in before], [x.type for x in before if x.seat == winner]
    drawn = kinds[-1:] == ["draw"]
    unclaimed = {"chow", "pung", "kong", "pick_up"}.isdisjoint(kinds)
    happened: dict[Event, bool] = {
        "heavenly": kinds == ["draw"],
        "earthly": drawn and own == ["draw"] and len(kinds) > 1 and unclaimed,
        "kong_replacement": drawn and own[-2:-1] != [] and "kong" in own[-2],
        "robbed_kong": kinds[-1:] == ["added_kong"],
        "last_tile": not left,
        "ready": "ready" in own,
    }
    return tuple(event for event, did in happened.items() if did and rules.counts(event))


def _win(state: State, outcome: Outcome) -> State:
    assert outcome.winner is not None
    events = events_of(state.history[:-1], outcome.winner, len(state.wall), state.rules)
    win = state.deal.match.win(outcome.winner, outcome.discarder)
    scored = score(state.style, state.players[outcome.winner].hand, win, state.rules, events)
    return altered(state, phase=altered(outcome, score=scored, events=events))


def scores(state: State) -> list[int] | None:
    if not isinstance(state.phase, Outcome):
        return None
    return list(state.phase.score.payments) if state.phase.score else [0] * state.rules.seats
