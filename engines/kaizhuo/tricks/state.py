"""The whole of a hand, secrets included."""

from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from kaizhuo.tricks.cards import NO_TRUMP, SEATS, Cards, Ladder, points_in
from kaizhuo.tricks.rules import Rules
from kaizhuo.tricks.scoring import LastTrick, Outcome
from kaizhuo.tricks.trick import Trick

Phase = Literal["bid", "bury", "trump", "overcall", "play", "top_up", "over"]


def after(seat: int, places: int = 1) -> int:
    return (seat + places) % SEATS


@dataclass(frozen=True)
class Speech:
    seat: int
    bid: int | None


@dataclass(frozen=True)
class Showing:
    """Trump named or overcalled, and the cards shown for it. A pass has no trump."""

    seat: int
    trump: str | None
    cards: Cards


class Round(NamedTuple):
    """A trick at the table: who led it, and what each position added (补垫)."""

    leader: int
    trick: Trick
    added: tuple[Cards, ...] = ((),) * SEATS

    @property
    def winner(self) -> int:
        return after(self.leader, self.trick.winner)

    @property
    def points(self) -> int:
        return self.trick.points + sum(map(points_in, self.added))

    def position(self, seat: int) -> int:
        return after(seat, -self.leader)


@dataclass(frozen=True)
class State(Generic[Rules]):
    rules: Rules
    redeals: int
    """How many deals in a row were passed out before this one."""
    practice: bool
    """The first speaker bids alone."""
    hands: tuple[Cards, ...]
    kitty: Cards
    """Empty while it is in the declarer's hand."""
    actor: int
    phase: Phase = "bid"
    auction: tuple[Speech, ...] = ()
    declarer: int | None = None
    bid: int = 0
    picked_up: Cards = ()
    shown_kitty: Cards = ()
    """The kitty as dealt, where everyone saw it."""
    showings: tuple[Showing, ...] = ()
    trump: str = NO_TRUMP
    """Until one is named, cards sort as they do with no trump suit."""
    rounds: tuple[Round, ...] = ()
    """While cards are being played, the last is the one on the table."""

    def with_hand(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    @property
    def ladder(self) -> Ladder:
        return self.rules.pack.ladder(self.trump)

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        return self.rounds if self.phase == "over" else self.rounds[:-1]

    @property
    def defenders_rounds(self) -> list[Round]:
        return [each for each in self.finished_rounds if each.winner != self.declarer]

    @property
    def defenders_points(self) -> int:
        return sum(each.points for each in self.defenders_rounds)

    @property
    def outcome(self) -> Outcome | None:
        """None until the last trick is taken, and for a hand that all four passed."""
        if self.phase != "over" or self.declarer is None:
            return None
        kind = self.rounds[-1].trick.best.kind
        last: LastTrick = "bomb" if kind == "bomb" else "chain" if kind == "chain" else "plain"
        if self.rounds[-1].winner == self.declarer:
            last = "declarer"
        won_trick = bool(self.defenders_rounds)
        return Outcome(self.bid, self.defenders_points, won_trick, points_in(self.kitty), last)
