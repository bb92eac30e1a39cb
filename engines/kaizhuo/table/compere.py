"""What a game of teams tells a room, where a crowd plays it in front of a big screen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from kaizhuo.core.game import Rules, View
from kaizhuo.core.text import Text
from kaizhuo.match.rows import Lineup

Deeds = Mapping[str, int]
"""A person's counts over the finished hands, for the awards."""


@dataclass(frozen=True)
class Cast:
    teams: Sequence[Text]
    lineup: Lineup
    """Of the hand on show."""
    names: Sequence[Text]
    deeds: Mapping[int, Deeds]


class Compere(ABC, Generic[Rules, View]):
    """Its views are an onlooker's, and its times are milliseconds at the normal pace."""

    lesson: int
    """How long the show takes to teach the rules."""
    rest: int
    """How long a room with a clock waits between hands."""

    @abstractmethod
    def pause(self, before: View, after: View) -> int:
        """How long the show takes over a move. Nobody's clock runs meanwhile."""

    @abstractmethod
    def grace(self, view: View) -> int:
        """Added to the clock where a team must confer."""

    @abstractmethod
    def rules_for(self, rules: Rules, people: int) -> Rules:
        """With teams that suit so many, and hold as many of them as the game allows."""

    @abstractmethod
    def widened(self, rules: Rules) -> Rules | None:
        """With room for one more in each seat, if the game allows it."""

    @abstractmethod
    def credit(self, view: View, lineup: Lineup, earlier: Mapping[int, Deeds]) -> dict[int, Deeds]:
        """`earlier`, with a finished hand added."""

    @abstractmethod
    def show(self, view: View | None, cast: Cast) -> object:
        """What the show needs beside the view. There is none before or after the match."""
