"""What one seat, or an onlooker, may know of a hand."""

from dataclasses import dataclass
from typing import Any, Self

from kaizhuo.core.scratch import Same, remembered
from kaizhuo.core.text import Step
from kaizhuo.core.values import altered
from kaizhuo.tiles import legal, play
from kaizhuo.tiles.hands import completing, waits, waits_after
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
    Player,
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
        public = cls._public(state, own_fields)
        return public if seat is None else public.for_seat(state, seat)

    def for_seat(self, state: State, seat: int) -> Self:
        """From the onlooker's view of the same state."""
        seats, player = list(self.seats), state.players[seat]
        seats[seat] = altered(seats[seat], tiles=player.tiles, melds=player.melds)
        return altered(self, seat=seat, seats=tuple(seats), own=_own(state, seat))

    @classmethod
    def _public(cls, state: State, own_fields: dict[str, Any]) -> Self:
        phase, match, seats = state.phase, state.deal.match, state.rules.seats
        result = (
            Result(phase, tuple(play.scores(state) or ())) if isinstance(phase, Outcome) else None
        )
        won = result is not None and result.outcome.winner is not None
        points = (match.with_changes(result.payments) if result else match).points or [None] * seats
        return cls(
            rules=state.rules,
            match=match,
            standing=state.standing,
            seat=None,
            wall=state.deal.heights(len(state.wall), state.replacements),
            left=len(state.wall),
            seats=tuple(
                [
                    _seat(player, (seat - match.dealer) % seats, won, points[seat])
                    for seat, player in enumerate(state.players)
                ]
            ),
            discards=state.discards,
            history=state.history,
            active=None if isinstance(phase, Outcome) else phase.seat,
            offered=phase.tile if isinstance(phase, Offer) else None,
            own=None,
            result=result,
            **own_fields,
        )


_seat_view = remembered(SeatView)  # a move leaves most seats as they were


def _seat(player: Player, wind: int, shown: bool, points: int | None) -> SeatView:
    melds = player.melds and tuple(
        meld if shown or meld.kind != "concealed_kong" else altered(meld, tiles="")
        for meld in player.melds
    )
    tiles = player.tiles if shown else None
    return _seat_view(wind, len(player.tiles), tiles, melds, player.ready, points)


_BLANK = Own(None, (), (), {}, None, (), False, "")


@remembered  # a hand is shown many times between its turns
def _waiting(tiles: str, melds: tuple[Meld, ...], rules: Same[TileRules]) -> Own:
    found = waits(Player(tiles, melds).hand, rules.it) if completing(tiles, rules.it) else ()
    return altered(_BLANK, waits=tuple(found)) if found else _BLANK


def _own(state: State, seat: int) -> Own:
    player, now, options = state.players[seat], state.phase, legal.options(state, seat)
    one_short = len(player.tiles) % 3 == 1
    own = _waiting(player.tiles, player.melds, Same(state.rules)) if one_short else _BLANK
    if player.notices or player.passed_win or player.passed_pungs:
        own = altered(
            own,
            notices=player.notices,
            passed_win=player.passed_win,
            passed_pungs=player.passed_pungs,
        )
    if isinstance(now, Turn) and now.seat == seat:
        free = [each.tile for each in options if isinstance(each, Play) and each.type == "discard"]
        barred = [tile for tile in player.tiles if tile not in free]
        return altered(
            own,
            drawn=now.drawn,
            options=tuple(options),
            waits_after=waits_after(player.hand, free, state.rules),
            barred=legal.objection(state, seat, Play("discard", barred[0])) if barred else None,
        )
    return altered(own, options=tuple(options)) if options else own
