"""The one list of games, and where each keeps its parts (docs/dev/adding-a-game.md)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, cast, get_args

if TYPE_CHECKING:
    from kaizhuo.core.command import ScoreCommand
    from kaizhuo.core.game import AnyGame
    from kaizhuo.core.house_rules import HouseRules
    from kaizhuo.learn.exercises import Kind
    from kaizhuo.learn.lessons import Lesson
    from kaizhuo.match.keeper import AnyKeeper
    from kaizhuo.table.steward import AnySteward

GameName = Literal["submarine", "sandayi", "sandayi54", "sandaha", "mahjong", "mahjong32"]
GAMES: tuple[GameName, ...] = get_args(GameName)

Calls = Mapping[str, Callable[..., object]]
GAME_CALLS = {"host": "submarine.host.calls"} | {str(game): f"{game}.calls" for game in GAMES}
"""By the prefix of their ops."""


def part(module: str, name: str) -> Any:
    return getattr(import_module(f"kaizhuo.{module}"), name)


@dataclass(frozen=True)
class Parts:
    """Each part is imported when first used, so a page pays only for what it asks."""

    name: GameName

    def _get(self, module: str, name: str) -> Any:
        return part(f"{self.name}.{module}", name)

    @property
    def rules(self) -> "type[HouseRules]":
        return cast("type[HouseRules]", self._get("rules", "Rules"))

    @property
    def game(self) -> "AnyGame":
        return cast("AnyGame", self._get("game", "GAME"))

    @property
    def calls(self) -> Calls:
        return cast(Calls, self._get("calls", "CALLS"))

    @property
    def keeper(self) -> "type[AnyKeeper]":
        return cast("type[AnyKeeper]", self._get("book", "Scorekeeper"))

    @property
    def steward(self) -> "AnySteward":
        return cast("AnySteward", self._get("steward", "STEWARD"))

    @property
    def lessons(self) -> "Mapping[str, Lesson]":
        return cast("Mapping[str, Lesson]", self._get("learn.lessons", "LESSONS"))

    @property
    def exercises(self) -> "Mapping[str, Kind[Any]]":
        return cast("Mapping[str, Kind[Any]]", self._get("learn.practice", "EXERCISES"))

    @property
    def command(self) -> "ScoreCommand":
        return cast("ScoreCommand", self._get("command", "COMMAND"))
