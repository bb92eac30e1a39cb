"""A trick in named cards, as a value. `table` says what each play counts as, and which wins."""

from dataclasses import dataclass, field

from kaizhuo.tricks.cards import Cards, Ladder, points_in
from kaizhuo.tricks.rules import TrickRules
from kaizhuo.tricks.shapes import BOMB_SIZE, Shape
from kaizhuo.tricks.table import Table


@dataclass(frozen=True, slots=True)
class Trick:
    """Plays are in order from the leader. Nothing here checks them: `referee` does."""

    rules: TrickRules
    trump: str
    plays: tuple[Cards, ...]
    shapes: tuple[Shape | None, ...]
    table: Table = field(compare=False, repr=False)
    """With the leader in seat 0, and no hands. It is never changed."""

    @classmethod
    def empty(cls, rules: TrickRules, trump: str) -> "Trick":
        return cls(rules, trump, (), (), Table(rules, trump, 0))

    @property
    def ladder(self) -> Ladder:
        return self.table.layout.ladder

    @property
    def winner(self) -> int:
        return self.table.winner

    @property
    def lead(self) -> Shape:
        return self._shape_at(0)

    @property
    def best(self) -> Shape:
        return self._shape_at(self.winner)

    @property
    def points(self) -> int:
        return sum(map(points_in, self.plays))

    def _shape_at(self, index: int) -> Shape:
        shape = self.shapes[index]
        assert shape is not None
        return shape

    def as_bomb(self, cards: Cards) -> Shape | None:
        return (
            self.table.as_bomb(self.table.layout.mask(cards)) if len(cards) >= BOMB_SIZE else None
        )

    def shape_of(self, cards: Cards) -> Shape | None:
        return self.table.shape_of(self.table.layout.mask(cards))

    def is_throw(self, cards: Cards) -> bool:
        shape = self.shape_of(cards)
        return shape is not None and shape.kind == "throw"

    def after(self, cards: Cards) -> "Trick":
        plays, shapes = (*self.plays, cards), (*self.shapes, self.shape_of(cards))
        return Trick(self.rules, self.trump, plays, shapes, self._with(cards))

    def topped_up(self, cards: Cards) -> "Trick":
        return Trick(self.rules, self.trump, self.plays, self.shapes, self._with(cards))

    def _with(self, cards: Cards) -> Table:
        table = self.table.copy()
        table.put(table.layout.mask(cards, table.given[table.seat]))
        return table

    def shortfall(self, index: int) -> int:
        """How many cards a player must add (补垫) to match the largest play."""
        return max(map(len, self.plays)) - len(self.plays[index])
