"""What the host knows, and the position that follows from it.

Each shot keeps its round and shooter. The rounds are walked again from the first, so a shot that
is due but missing is asked for, and one fired by a submarine since found sunk still stands.
"""

from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal

from kaizhuo.submarine.order import Boat, firing_order
from kaizhuo.submarine.play import hit_numbers
from kaizhuo.submarine.rules import Rules
from kaizhuo.submarine.state import Joker, Shot, State

Stage = Literal["throw", "draw", "deploy", "fire", "slips", "check", "over"]


@dataclass(frozen=True)
class Result:
    """As the scorebook keeps it."""

    out: dict[str, int | None]
    cheated: tuple[str, ...]


@dataclass
class Battle:
    rules: Rules
    sealed: bool
    contenders: tuple[str, ...]
    joker: Joker | None = None
    written: bool = False
    fleets: dict[str, tuple[str, ...]] = field(default_factory=dict)
    shots: dict[int, Shot] = field(default_factory=dict)
    """As announced, by the index of the entry that fired each."""
    slips: dict[Boat, str] = field(default_factory=dict)
    """Read at a check or after a denial, from submarines that never owned to a hit."""
    checked: bool = False
    announced: Result | None = None
    """The latest result that an entry came after."""

    def boats(self) -> list[Boat]:
        numbers = range(1, self.rules.size + 1)
        return [Boat(team, number) for team in self.rules.suits for number in numbers]

    def judge(self, team: str, rank: str) -> tuple[int, ...]:
        return hit_numbers(self.fleets[team], rank)

    def shown(self) -> dict[Boat, int]:
        """The submarines that owned to a hit, and the shot."""
        return {Boat(shot.team, n): at for at, shot in self.shots.items() for n in shot.hits}

    def denied(self) -> dict[Boat, int]:
        """The submarines whose slips name a card that was fired at, and the shot."""
        fired = {(shot.team, shot.rank): at for at, shot in self.shots.items()}
        cards = {boat: (boat.team, rank) for boat, rank in self.slips.items()}
        return {boat: fired[card] for boat, card in cards.items() if card in fired}

    def true_shots(self) -> dict[int, Shot]:
        """With denied hits put right, in the order of their rounds."""
        shots = dict(sorted(self.shots.items(), key=lambda item: (item[1].round, item[0])))
        for boat, at in self.denied().items():
            shots[at] = with_hit(shots[at], boat.number)
        return shots

    def position(self) -> State:
        """At the first shot still due, or at the end, without the rounds that came after it."""
        state = State(self.rules, ("BJ", "LJ"), self.contenders, joker=self.joker)
        if not self.written and len(self.fleets) < self.rules.teams:
            return state
        state = replace(state, shots=tuple(self.true_shots().values()))
        suits = self.rules.suits
        afloat = {team: state.afloat(team, 0) for team in suits}
        for number in count(1):
            fired = {shot.shooter for shot in state.shots if shot.round == number}
            order = firing_order(afloat, self.contenders[0], state.clockwise, number)
            waiting = [boat for boat in order if boat not in fired]
            armed = set(filter(state.targets, {boat.team for boat in waiting}))
            state = replace(state, round=number, queue=tuple(b for b in waiting if b.team in armed))
            if state.queue:
                break
            if all(shot.round < number for shot in state.shots):
                # Every sea is empty, yet two teams float: the slips must settle it.
                return replace(state, queue=order)
            afloat = {team: state.afloat(team) for team in suits}
            out = {team: state.out.get(team, number) for team in suits if not afloat[team]}
            state = replace(state, out=out)
            if len(suits) - len(out) <= 1:
                return replace(state, shots=tuple(s for s in state.shots if s.round <= number))
        return state

    def unshown(self) -> list[Boat]:
        shown = self.shown()
        return [boat for boat in self.boats() if boat not in shown]

    def stranded(self, state: State) -> list[Boat]:
        """Afloat in a sea with no cards left."""
        dry = [team for team in self.rules.suits if not state.sea(team)]
        if not dry:
            return []
        return [boat for boat in self.unshown() if boat.team in dry and boat not in self.slips]

    def stage(self, state: State) -> Stage:
        if self.stranded(state):
            return "slips"
        if state.phase == "over" and not (self.sealed or self.checked) and self.unshown():
            return "check"
        return state.phase

    def result(self, state: State) -> Result:
        cheats, suits = {boat.team for boat in self.denied()}, self.rules.suits
        out = {team: state.out.get(team) for team in suits}
        return Result(out, tuple(team for team in suits if team in cheats))


def with_hit(shot: Shot, number: int) -> Shot:
    return replace(shot, hits=tuple(sorted({*shot.hits, number})))
