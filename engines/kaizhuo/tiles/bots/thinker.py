"""What a game's stronger bots make of one position. The coach puts it into words."""

from abc import ABC, abstractmethod
from random import Random

from kaizhuo.tiles.bots.position import Position
from kaizhuo.tiles.state import Action


class Thinker(ABC):
    position: Position

    @abstractmethod
    def counted(self, rng: Random) -> Action:
        """Level 2's action."""

    @abstractmethod
    def searched(self, rng: Random) -> Action:
        """Level 3's action."""

    @abstractmethod
    def value(self, action: Action) -> float:
        """The seat's mean score after it."""

    @abstractmethod
    def danger(self, tile: str) -> float:
        """The chance that someone wins on it now."""

    @abstractmethod
    def pace(self, tile: str) -> float:
        """About the chance that one unseen copy turns up in one turn round the table."""

    @property
    def concealment_pays(self) -> bool:
        return False
