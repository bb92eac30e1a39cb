"""A game's position, and the actions that move it on."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse
from typing import Literal

from kaizhuo.core.cards import RANKS, SUITS
from kaizhuo.submarine.order import Boat
from kaizhuo.submarine.rules import Rules

Hand = Literal["rock", "scissors", "paper"]
Joker = Literal["BJ", "LJ"]
Phase = Literal["throw", "draw", "deploy", "fire", "over"]


@dataclass(frozen=True)
class Setup:
    first: tuple[str, ...] | None = None
    """The last game's `first_next`; every team when there was no last game."""


@dataclass(frozen=True)
class Deal:
    contenders: tuple[str, ...]
    jokers: tuple[Joker, Joker]


@dataclass(frozen=True)
class Throw:
    type: Literal["throw"]
    hand: Hand


@dataclass(frozen=True)
class Draw:
    type: Literal["draw"]
    card: Literal[0, 1]


@dataclass(frozen=True)
class Deploy:
    type: Literal["deploy"]
    ranks: tuple[str, ...]


@dataclass(frozen=True)
class Fire:
    type: Literal["fire"]
    team: str
    rank: str


Action = Throw | Draw | Deploy | Fire


@dataclass(frozen=True)
class Shot:
    round: int
    shooter: Boat
    team: str
    rank: str
    hits: tuple[int, ...]


@dataclass(frozen=True)
class State:
    rules: Rules
    jokers: tuple[Joker, Joker]
    contenders: tuple[str, ...]
    """The teams still throwing for the first shot; in the end, the one that has it."""
    bouts: tuple[dict[str, Hand], ...] = ()
    throws: dict[str, Hand] = field(default_factory=dict)
    joker: Joker | None = None
    fleets: dict[str, tuple[str, ...]] = field(default_factory=dict)
    round: int = 0
    queue: tuple[Boat, ...] = ()
    shots: tuple[Shot, ...] = ()
    out: dict[str, int] = field(default_factory=dict)

    @property
    def phase(self) -> Phase:
        if len(self.contenders) > 1:
            return "throw"
        if self.joker is None:
            return "draw"
        if self.round == 0:
            return "deploy"
        return "fire" if self.queue else "over"

    @property
    def clockwise(self) -> bool:
        return self.joker == "BJ"

    @cached_property
    def _shots_at(self) -> dict[str, list[Shot]]:
        found: dict[str, list[Shot]] = {team: [] for team in SUITS}
        for shot in self.shots:
            found[shot.team].append(shot)
        return found

    def sea(self, team: str) -> tuple[str, ...]:
        """A team's ranks not yet fired at."""
        fired = {shot.rank for shot in self._shots_at[team]}
        return tuple(filterfalse(fired.__contains__, RANKS))

    def afloat(self, team: str, after_round: int | None = None) -> tuple[int, ...]:
        last = self.round if after_round is None else after_round
        hit = {n for shot in self._shots_at[team] if shot.round <= last for n in shot.hits}
        return tuple(filterfalse(hit.__contains__, range(1, self.rules.size + 1)))

    def targets(self, shooter: str) -> tuple[str, ...]:
        return tuple(
            team
            for team in self.rules.suits
            if team != shooter and team not in self.out and self.sea(team)
        )
