"""What one seat, or an onlooker, may know of a hand."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self, cast

from kaizhuo.core.scratch import Same
from kaizhuo.core.text import Step
from kaizhuo.core.values import altered
from kaizhuo.tiles import legal, play
from kaizhuo.tiles.hands import waits, waits_after
from kaizhuo.tiles.rules import TileRules
from kaizhuo.tiles.setup import Setup, Standing
from kaizhuo.tiles.state import (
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


@dataclass(frozen=True)
class SeatView:
    """`tiles` is None, and a concealed kong's are empty, while they lie face down."""

    wind: int
    """门风: the dealer's is 东."""
    count: int
    tiles: str | None
    melds: tuple[Meld, ...]
    ready: bool
    """Has declared 听牌."""
    points: int | None
    """Where play began with points in hand."""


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


@dataclass(frozen=True)
class View:
    game: str
    rules: TileRules
    match: Setup
    standing: Standing
    seat: int | None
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

    @classmethod
    def of(cls, state: State, seat: int | None, **own_fields: Any) -> Self:
        public = cast(Self, cls._public(Same(state), **own_fields))
        if seat is None:
            return public
        seats, player = list(public.seats), state.players[seat]
        seats[seat] = altered(seats[seat], tiles=player.tiles, melds=player.melds)
        return altered(public, seat=seat, seats=tuple(seats), own=_own(state, seat))

    @classmethod
    @lru_cache(1)  # every seat's view of a state is made from the onlooker's
    def _public(cls, of: Same[State], **own_fields: Any) -> "View":
        state = of.it
        phase, match, seats = state.phase, state.deal.match, range(state.rules.seats)
        won = isinstance(phase, Outcome) and phase.winner is not None
        points = match.with_changes(play.scores(state) or [0] * state.rules.seats).points
        return cls(
            rules=state.rules,
            match=match,
            standing=match.standing(state.rules),
            seat=None,
            wall=state.deal.heights(len(state.wall), state.replacements),
            left=len(state.wall),
            seats=tuple(_seat(state, each, won, points) for each in seats),
            discards=state.discards,
            history=state.history,
            active=None if isinstance(phase, Outcome) else phase.seat,
            offered=phase.tile if isinstance(phase, Offer) else None,
            own=None,
            result=_result(state, phase) if isinstance(phase, Outcome) else None,
            **own_fields,
        )


def _seat(state: State, seat: int, shown: bool, held: tuple[int, ...] | None) -> SeatView:
    player = state.players[seat]
    melds = player.melds and tuple(
        meld if shown or meld.kind != "concealed_kong" else replace(meld, tiles="")
        for meld in player.melds
    )
    wind = (seat - state.deal.match.dealer) % state.rules.seats
    points = None if held is None else held[seat]
    return SeatView(
        wind, len(player.tiles), player.tiles if shown else None, melds, player.ready, points
    )


def _own(state: State, seat: int) -> Own:
    player, options = state.players[seat], legal.options(state, seat)
    held, now = player.hand, state.phase
    drawn, barred, after = None, None, {}
    if isinstance(now, Turn) and now.seat == seat:
        free = [each.tile for each in options if isinstance(each, Play) and each.type == "discard"]
        drawn, after = now.drawn, waits_after(held, free, state.rules)
        barred = next((Play("discard", tile) for tile in player.tiles if tile not in free), None)
    return Own(
        drawn=drawn,
        waits=tuple(waits(held, state.rules)) if held.missing == 1 else (),
        options=tuple(options),
        waits_after=after,
        barred=legal.objection(state, seat, barred) if barred else None,
        notices=player.notices,
        passed_win=player.passed_win,
        passed_pungs=player.passed_pungs,
    )


def _result(state: State, outcome: Outcome) -> Result:
    return Result(outcome, tuple(play.scores(state) or ()))
