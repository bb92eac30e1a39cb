"""A trick: what each play counts as, and which one is winning."""

from typing import NamedTuple

from kaizhuo.tricks.cards import Cards, Ladder, points_in
from kaizhuo.tricks.rules import TrickRules
from kaizhuo.tricks.shapes import Shape, bomb_shape, plain_shape, throw_shape


class Trick(NamedTuple):
    """Plays are in order from the leader. Nothing here checks them: `referee` does."""

    rules: TrickRules
    trump: str
    plays: tuple[Cards, ...] = ()
    shapes: tuple[Shape | None, ...] = ()
    winner: int = 0

    @property
    def ladder(self) -> Ladder:
        return self.rules.pack.ladder(self.trump)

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
        """The bomb that `cards` would count as here, from a player who may bomb."""
        bomb = bomb_shape(cards) if self.rules.bombs else None
        if bomb is None or not self.plays:
            return bomb
        if self.best.is_bomb:
            return bomb if bomb.beats(self.best) else None
        # A card of the led suit shows that its player was not void.
        return None if self.ladder.of_suit(cards, self.lead.suit) else bomb

    def shape_of(self, cards: Cards) -> Shape | None:
        shape = self.as_bomb(cards) or plain_shape(cards, self.ladder)
        if shape or self.plays or not self.rules.may_throw:
            return shape
        return throw_shape(cards, self.ladder)

    def is_throw(self, cards: Cards) -> bool:
        shape = self.shape_of(cards)
        return shape is not None and shape.kind == "throw"

    def after(self, cards: Cards) -> "Trick":
        shape = self.shape_of(cards)
        wins = not self.plays or (shape is not None and shape.beats(self.best))
        winner = len(self.plays) if wins else self.winner
        return Trick(self.rules, self.trump, (*self.plays, cards), (*self.shapes, shape), winner)

    def shortfall(self, index: int) -> int:
        """How many cards a player must add (补垫) to match the largest play."""
        return max(map(len, self.plays)) - len(self.plays[index])
