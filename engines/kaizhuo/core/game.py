"""The protocol that every playable game follows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Generic, Literal, TypeVar

from kaizhuo.core.house_rules import HouseRules

Rules = TypeVar("Rules", bound=HouseRules)
Setup = TypeVar("Setup")
Deal = TypeVar("Deal")
State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")

Level = Literal[1, 2, 3]
OutOfTime = Callable[[], bool]


def never() -> bool:
    """The `out_of_time` of a bot that has no time cap."""
    return False


def pick_best(merits: Mapping[Action, Any], rng: Random) -> Action:
    """One of the actions with the most merit, at random."""
    most = max(merits.values())
    return rng.choice([action for action, merit in merits.items() if merit == most])


class Game(ABC, Generic[Rules, Setup, Deal, State, Action, View]):
    """One game or hand, as pure functions. All chance is spent in `deal`.

    The `*_type` attributes tell `core.codec` how to read each part from JSON.
    """

    name: str
    revision: int
    """Raised when a rule changes so that an older record would replay differently."""
    turn_rule: str
    """The anchor cited when a seat acts out of turn."""

    rules_type: type[Rules]
    setup_type: type[Setup]
    deal_type: type[Deal]
    action_type: Any
    view_type: type[View]

    def rules_at(self, revision: int, rules: Rules) -> Rules:
        """The rules under which a record of that revision replays as it was played."""
        return rules

    @abstractmethod
    def deal(self, rules: Rules, setup: Setup, rng: Random) -> Deal:
        """Shuffle. `setup` is what earlier games decide, such as who deals."""

    @abstractmethod
    def start(self, rules: Rules, deal: Deal) -> State:
        """The state before any action. A deal that could not happen is refused."""

    @abstractmethod
    def seats(self, state: State) -> int: ...

    @abstractmethod
    def turn(self, state: State) -> list[int]:
        """The seats that must act now; none once the game is over."""

    @abstractmethod
    def act(self, state: State, seat: int, action: Action) -> State:
        """The state after a seat whose turn it is acts. A refusal leaves `state` as it was."""

    def opened(self, state: State) -> State:
        """The state as the last action left it, before anything that follows by itself."""
        return state

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat, or an onlooker, may know. Its `game` field holds the game's name."""

    def seat_view(self, state: State, seat: int, public: View) -> View:
        """The same as `view`, for a game that can make it sooner from the onlooker's."""
        return self.view(state, seat)

    @abstractmethod
    def scores(self, state: State) -> list[int] | None:
        """Each seat's score, or None until the game is over."""

    @abstractmethod
    def bot(self, view: View, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
        """A search does a fixed amount of work, or less once `out_of_time()` is true."""


AnyGame = Game[Any, Any, Any, Any, Any, Any]
