"""One hand in progress, as the referee sees it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from kaizhuo.core.text import Step
from kaizhuo.core.values import altered
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.notation import read_tile
from kaizhuo.tiles.rules import Event, TileRules
from kaizhuo.tiles.scoring import Score
from kaizhuo.tiles.setup import Standing
from kaizhuo.tiles.style import AnyStyle
from kaizhuo.tiles.wall import Deal

CallType = Literal["win", "kong", "pung", "chow", "pick_up", "pass"]
PlayType = Literal["discard", "ready", "concealed_kong", "added_kong"]
MeldKind = Literal["chow", "pung", "kong", "concealed_kong", "added_kong"]


@dataclass(frozen=True)
class Call:
    """An answer to another's tile, or a self-drawn win. A tile is in one run, so 吃 names none."""

    type: CallType


@dataclass(frozen=True)
class Play:
    """`ready` is a discard made while declaring 听牌."""

    type: PlayType
    tile: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "tile", read_tile(self.tile))


Action = Call | Play


@dataclass(frozen=True)
class Meld:
    kind: MeldKind
    tiles: str
    source: int | None = None
    """Whose discard it was made with."""


@dataclass(frozen=True)
class Player:
    tiles: str
    melds: tuple[Meld, ...] = ()
    ready: bool = False
    last_discard: str | None = None
    passed_win: bool = False
    passed_pungs: str = ""
    notices: tuple[Step, ...] = ()
    """Why a claim was blocked or lost. Like what was passed, they last until this seat discards."""

    @property
    def hand(self) -> Hand:
        if not self.melds:
            return Hand(self.tiles)
        return Hand(
            self.tiles,
            tuple(meld.tiles for meld in self.melds if meld.kind != "concealed_kong"),
            tuple(meld.tiles for meld in self.melds if meld.kind == "concealed_kong"),
        )


@dataclass(frozen=True)
class Entry:
    """A line of the public history. Draws and concealed kongs name no tile; passes are unsaid."""

    seat: int
    type: Literal["draw", "discard", "win", "self_draw", "pick_up", "ready", MeldKind]
    tile: str | None = None


@dataclass(frozen=True)
class Discard:
    seat: int
    tile: str


@dataclass(frozen=True)
class Turn:
    """A seat must discard. After 吃, 碰 or 捡 it has drawn nothing."""

    seat: int
    drawn: str | None = None
    replacement: bool = False
    eaten: str | None = None
    """The tile just taken by 吃."""


@dataclass(frozen=True)
class Offer:
    """A discard, or a tile being added to a kong, that others may claim."""

    seat: int
    tile: str
    robbing: bool = False
    waiting: tuple[int, ...] = ()
    answers: tuple[tuple[int, CallType], ...] = ()


@dataclass(frozen=True)
class Outcome:
    """The end of the hand. 流局 has no winner."""

    winner: int | None = None
    discarder: int | None = None
    tile: str | None = None
    score: Score | None = None
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class State:
    style: AnyStyle = field(compare=False, repr=False)
    rules: TileRules
    deal: Deal
    standing: Standing
    wall: str
    """What is left to draw, the next tile first."""
    players: tuple[Player, ...]
    phase: Turn | Offer | Outcome
    discards: tuple[Discard, ...] = ()
    history: tuple[Entry, ...] = ()
    replacements: int = 0
    unclaimed: "State | None" = field(default=None, compare=False, repr=False)
    """The offer that the last action left, if nobody wanted it and play went on by itself."""

    def with_player(self, seat: int, **changes: Any) -> "State":
        changed = altered(self.players[seat], **changes)
        return altered(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    def noting(self, entry: Entry) -> "State":
        return altered(self, history=(*self.history, entry))

    def telling(self, seat: int, notice: Step) -> "State":
        return self.with_player(seat, notices=(*self.players[seat].notices, notice))
