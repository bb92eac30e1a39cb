"""How a hand moves on: draws, discards, claims and kongs."""

from dataclasses import replace

from kaizhuo.core.errors import IllegalMove, Impossible
from kaizhuo.core.text import Step
from kaizhuo.mahjong import legal
from kaizhuo.mahjong import play_messages as msg
from kaizhuo.mahjong.legal import CLAIMS
from kaizhuo.mahjong.payments import minimum
from kaizhuo.mahjong.rules import SEATS, Rule, Rules
from kaizhuo.mahjong.scoring import Event, score
from kaizhuo.mahjong.state import (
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
from kaizhuo.mahjong.tiles import COPIES, sort, without
from kaizhuo.mahjong.wall import Deal


def start(rules: Rules, deal: Deal) -> State:
    match = deal.match
    if match.ending(rules) == "finished":
        raise Impossible(msg.MATCH_FINISHED(rounds=match.rounds), Rule.MATCH)
    if match.ending(rules) == "short":
        needed = minimum(match.base, match.per_tai, match.streak, rules).minimum
        raise Impossible(msg.MATCH_SHORT(minimum=needed), Rule.MINIMUM)
    hands, wall = deal.hand_out()
    players = tuple(Player(sort(tiles)) for tiles in hands)
    return _draw(State(rules, deal, wall, players, Turn(match.dealer)), match.dealer)


def act(state: State, seat: int, action: Action) -> State:
    if against := legal.objection(state, seat, action):
        raise IllegalMove(against.text, against.rule)
    phase, state = state.phase, replace(state, unclaimed=None)
    if isinstance(action, Play):
        moves = {"discard": _discard, "concealed_kong": _conceal_kong, "added_kong": _offer_kong}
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
        return replace(state, phase=Outcome())
    tile = state.wall[0]
    state = replace(state, wall=state.wall[1:], phase=Turn(seat, tile))
    return _take(state, seat, tile).noting(Entry(seat, "draw"))


def _draw_replacement(state: State, seat: int) -> State:
    tile = state.wall[-1]
    state = replace(
        state,
        wall=state.wall[:-1],
        replacements=state.replacements + 1,
        phase=Turn(seat, tile, replacement=True),
    )
    return _take(state, seat, tile).noting(Entry(seat, "draw"))


def _discard(state: State, seat: int, tile: str) -> State:
    state = _give_up(state, seat, tile).noting(Entry(seat, "discard", tile))
    state = state.with_player(
        seat, last_discard=tile, passed_win=False, passed_pungs="", notices=()
    )
    return _open(replace(state, discards=(*state.discards, Discard(seat, tile))), Offer(seat, tile))


def _conceal_kong(state: State, seat: int, tile: str) -> State:
    state = _give_up(state, seat, tile * COPIES).noting(Entry(seat, "concealed_kong"))
    return _draw_replacement(_lay_down(state, seat, Meld("concealed_kong", tile * COPIES)), seat)


def _offer_kong(state: State, seat: int, tile: str) -> State:
    """The tile stays in its owner's hand until nobody has robbed it."""
    return _open(state.noting(Entry(seat, "added_kong", tile)), Offer(seat, tile, robbing=True))


def _complete_kong(state: State, seat: int, tile: str) -> State:
    melds = tuple(
        replace(meld, kind="added_kong", tiles=tile * COPIES) if meld.tiles == tile * 3 else meld
        for meld in state.players[seat].melds
    )
    return _draw_replacement(_give_up(state, seat, tile).with_player(seat, melds=melds), seat)


def _open(state: State, offer: Offer) -> State:
    waiting = []
    for seat in range(SEATS):
        if seat == offer.seat:
            continue
        for notice in legal.surprises(state, offer, seat):
            if notice not in state.players[seat].notices:
                state = state.telling(seat, notice)
        if any(legal.against_claim(state, offer, seat, claim) is None for claim in CLAIMS):
            waiting.append(seat)
    return _await(state, replace(offer, waiting=tuple(waiting)))


def _answer(state: State, offer: Offer, seat: int, call: Call) -> State:
    """A win or 碰 that was open and not called has been passed, whatever was called instead."""
    passed = [each for each in legal.options(state, seat) if each != call]
    if Call("win") in passed:
        state = state.with_player(seat, passed_win=True)
    if Call("pung") in passed:
        state = state.with_player(seat, passed_pungs=state.players[seat].passed_pungs + offer.tile)
    waiting = tuple(each for each in offer.waiting if each != seat)
    answers = tuple(sorted((*offer.answers, (seat, call.type))))
    return _await(state, replace(offer, waiting=waiting, answers=answers))


def _await(state: State, offer: Offer) -> State:
    """Nothing is settled until everyone who can claim has answered, so speed counts for nothing."""
    if offer.waiting:
        return replace(state, phase=offer)
    claims = sorted(
        (answer for answer in offer.answers if answer[1] != "pass"),
        key=lambda answer: (CLAIMS.index(answer[1]), (answer[0] - offer.seat) % SEATS),
    )
    if not claims:
        state = replace(state, unclaimed=replace(state, phase=offer))
        if offer.robbing:
            return _complete_kong(state, offer.seat, offer.tile)
        return _draw(state, (offer.seat + 1) % SEATS)
    for seat, lost in claims[1:]:
        why = msg.NEARER_WINNER if lost == "win" else msg.OUTRANKED
        state = state.telling(seat, Step(why(tile=offer.tile), Rule.PRIORITY))
    return _claim(state, offer, *claims[0])


def _claim(state: State, offer: Offer, seat: int, claim: CallType) -> State:
    assert claim != "pass"
    tile = offer.tile
    state = state.noting(Entry(seat, claim, tile))
    if offer.robbing:
        state = _give_up(state, offer.seat, tile)
        return _win(_take(state, seat, tile), Outcome(seat, offer.seat, tile), ["robbed_kong"])
    state = replace(state, discards=state.discards[:-1])
    if claim == "win":
        return _win(_take(state, seat, tile), Outcome(seat, offer.seat, tile), [])
    own = legal.tiles_for(claim, tile) or ""
    state = _lay_down(_give_up(state, seat, own), seat, Meld(claim, sort(own + tile), offer.seat))
    if claim == "kong":
        return _draw_replacement(state, seat)
    return replace(state, phase=Turn(seat, barred=tile if claim == "chow" else None))


def _self_draw(state: State, now: Turn) -> State:
    events: list[Event] = ["kong_replacement"] if now.replacement else []
    if len(state.history) == 1:  # nothing has happened but the dealer's eighth tile
        events.append("heavenly")
    state = state.noting(Entry(now.seat, "self_draw", now.drawn))
    return _win(state, Outcome(now.seat, None, now.drawn), events)


def _win(state: State, outcome: Outcome, events: list[Event]) -> State:
    assert outcome.winner is not None
    if not state.wall:
        events = [*events, "last_tile"]
    win = state.deal.match.win(outcome.winner, outcome.discarder)
    scored = score(state.players[outcome.winner].hand, win, state.rules, events)
    return replace(state, phase=replace(outcome, score=scored, events=tuple(events)))


def scores(state: State) -> list[int] | None:
    if not isinstance(state.phase, Outcome):
        return None
    return list(state.phase.score.payments) if state.phase.score else [0] * SEATS
