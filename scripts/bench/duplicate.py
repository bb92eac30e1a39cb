"""Duplicate play: one deal, replayed with a challenger in each seat in turn."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

from kaizhuo.core.game import AnyGame, Level

Player = Callable[[Any, Random], Any]
"""From one seat's view to its action."""


def at_level(game: AnyGame, level: Level) -> Player:
    return lambda view, rng: game.bot(view, level, rng)


@dataclass(frozen=True)
class Matchup:
    """One bot at a table of weaker ones. Fix `deals` before a run, never by its result."""

    game: AnyGame
    level: int
    label: str
    challenger: Player
    others: Player
    deals: int
    rules: Any
    setup: Any
    role: Callable[[Any, Any, int], str | None] = lambda par, replay, seat: None
    """A seat's part in the two finished games, where gains are also to be reported by it."""


@dataclass(frozen=True)
class _Decision:
    state: Any
    number: int
    seat: int
    view: Any
    action: Any


@dataclass
class Duplicate:
    matchup: Matchup
    seconds: list[float] = field(default_factory=list)
    """The CPU time of each of the challenger's moves."""
    by_role: dict[str, list[float]] = field(default_factory=dict)
    """Each deal's gain in the seats that had a role."""

    def gain(self, seed: str) -> float:
        """What the challenger scores in a seat over what the weaker bot does, averaged by seat."""
        game, rules = self.matchup.game, self.matchup.rules
        start = game.start(rules, game.deal(rules, self.matchup.setup, Random(seed)))
        par = list(self._play(seed, start, 0, None))
        seats = range(game.seats(start))
        end = self._end(par[-1])
        replays = [self._end(self._challenge(seed, par, seat)) for seat in seats]
        gains = [self._score(replays[seat], seat) - self._score(end, seat) for seat in seats]
        roles = [self.matchup.role(end, replays[seat], seat) for seat in seats]
        for role in filter(None, set(roles)):
            gain = fmean(gains[seat] for seat in seats if roles[seat] == role)
            self.by_role.setdefault(role, []).append(gain)
        return fmean(gains)

    def _challenge(self, seed: str, par: list[_Decision], seat: int) -> _Decision:
        """The last decision of the replay. Until the challenger differs, it is the same game."""
        for step in par:
            if step.seat != seat:
                continue
            action = self._choose(seed, step.number, step.view, challenging=True)
            if action != step.action:
                state = self.matchup.game.act(step.state, seat, action)
                last = _Decision(step.state, step.number, seat, step.view, action)
                return [last, *self._play(seed, state, step.number + 1, seat)][-1]
        return par[-1]

    def _play(self, seed: str, state: Any, number: int, chair: int | None) -> Iterator[_Decision]:
        game = self.matchup.game
        while turn := game.turn(state):
            seat = turn[0]
            view = game.view(state, seat)
            action = self._choose(seed, number, view, challenging=seat == chair)
            yield _Decision(state, number, seat, view, action)
            state, number = game.act(state, seat, action), number + 1

    def _choose(self, seed: str, number: int, view: Any, challenging: bool) -> Any:
        # Each move has its own generator, so that one bot's use of chance disturbs no other's.
        rng = Random(f"{seed}/{number}")
        if not challenging:
            return self.matchup.others(view, rng)
        began = process_time()
        action = self.matchup.challenger(view, rng)
        self.seconds.append(process_time() - began)
        return action

    def _end(self, last: _Decision) -> Any:
        return self.matchup.game.act(last.state, last.seat, last.action)

    def _score(self, end: Any, seat: int) -> int:
        scores = self.matchup.game.scores(end)
        assert scores is not None
        return scores[seat]
