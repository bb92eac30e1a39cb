"""What one seat, or an onlooker, may know of a hand."""

from dataclasses import dataclass, replace
from typing import Literal

from kaizhuo.core.text import Step
from kaizhuo.mahjong import legal, play
from kaizhuo.mahjong.hands import Hand, waits
from kaizhuo.mahjong.payments import dealer_tai, minimum
from kaizhuo.mahjong.rules import Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.state import (
    Action,
    Discard,
    Entry,
    Meld,
    Offer,
    Outcome,
    Play,
    State,
    Turn,
)
from kaizhuo.mahjong.tiles import without


@dataclass(frozen=True)
class Standing:
    """What follows from a `Setup`, so that a page need work nothing out."""

    round_wind: int
    hand_wind: int
    game_number: int
    dealer_tai: int
    minimum: int | None
    penalty: int


@dataclass(frozen=True)
class SeatView:
    """`tiles` is None, and a concealed kong's are empty, while they lie face down."""

    wind: int
    count: int
    tiles: str | None
    melds: tuple[Meld, ...]


@dataclass(frozen=True)
class Own:
    """The seat's own secrets and choices."""

    drawn: str | None
    waits: tuple[str, ...]
    options: tuple[Action, ...]
    waits_after: dict[str, tuple[str, ...]]
    """For each discard that would leave the hand waiting."""
    barred: Step | None
    """Why one of the tiles held may not be discarded."""
    notices: tuple[Step, ...]
    passed_win: bool
    passed_pungs: str


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    payments: tuple[int, ...]
    balances: tuple[int, ...] | None


@dataclass(frozen=True)
class View:
    game: Literal["mahjong"]
    rules: Rules
    match: Setup
    standing: Standing
    seat: int | None
    dice: tuple[int, int]
    wall: tuple[tuple[int, ...], ...]
    left: int
    seats: tuple[SeatView, ...]
    discards: tuple[Discard, ...]
    history: tuple[Entry, ...]
    active: int | None
    """Who must discard, or whose tile is on offer."""
    offered: str | None
    own: Own | None
    result: Result | None


def standing(match: Setup, rules: Rules) -> Standing:
    needed = minimum(match.base, match.per_tai, match.streak, rules).minimum
    return Standing(
        match.round_wind,
        match.hand_wind,
        match.game_number,
        dealer_tai(match.streak),
        needed if match.balances else None,
        match.penalty(rules),
    )


def view(state: State, seat: int | None) -> View:
    phase, match = state.phase, state.deal.match
    won = isinstance(phase, Outcome) and phase.winner is not None
    return View(
        game="mahjong",
        rules=state.rules,
        match=match,
        standing=standing(match, state.rules),
        seat=seat,
        dice=state.deal.dice,
        wall=state.deal.heights(len(state.wall), state.replacements),
        left=len(state.wall),
        seats=tuple(_seat(state, each, won or each == seat) for each in range(len(state.players))),
        discards=state.discards,
        history=state.history,
        active=None if isinstance(phase, Outcome) else phase.seat,
        offered=phase.tile if isinstance(phase, Offer) else None,
        own=None if seat is None else _own(state, seat),
        result=_result(state, phase) if isinstance(phase, Outcome) else None,
    )


def _seat(state: State, seat: int, shown: bool) -> SeatView:
    player = state.players[seat]
    melds = tuple(
        meld if shown or meld.kind != "concealed_kong" else replace(meld, tiles="")
        for meld in player.melds
    )
    wind = state.deal.match.seat_wind(seat)
    return SeatView(wind, len(player.tiles), player.tiles if shown else None, melds)


def _own(state: State, seat: int) -> Own:
    player, options = state.players[seat], legal.options(state, seat)
    now = state.phase if isinstance(state.phase, Turn) and state.phase.seat == seat else Turn(seat)
    barred = now.barred and now.barred in player.tiles and Play("discard", now.barred)
    return Own(
        drawn=now.drawn,
        waits=tuple(waits(player.hand, state.rules)) if player.hand.missing == 1 else (),
        options=tuple(options),
        waits_after=_waits_after(player.hand, options, state.rules),
        barred=legal.objection(state, seat, barred) if barred else None,
        notices=player.notices,
        passed_win=player.passed_win,
        passed_pungs=player.passed_pungs,
    )


def _waits_after(held: Hand, options: list[Action], rules: Rules) -> dict[str, tuple[str, ...]]:
    tiles = [each.tile for each in options if isinstance(each, Play) and each.type == "discard"]
    found = {tile: waits(replace(held, tiles=without(held.tiles, tile)), rules) for tile in tiles}
    return {tile: tuple(waiting) for tile, waiting in found.items() if waiting}


def _result(state: State, outcome: Outcome) -> Result:
    payments = tuple(play.scores(state) or ())
    return Result(outcome, payments, state.deal.match.with_changes(payments).balances)
