"""The whole of a hand, secrets included."""

from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from kaizhuo.tricks.actions import Concede, Guard
from kaizhuo.tricks.cards import NO_TRUMP, SEATS, Cards, Ladder, points_in
from kaizhuo.tricks.rules import Rules
from kaizhuo.tricks.scoring import Finish, surrender_at
from kaizhuo.tricks.trick import Trick

Phase = Literal["bid", "bury", "trump", "consent", "overcall", "guard", "play", "top_up", "over"]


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


@dataclass(frozen=True)
class Remark:
    seat: int
    said: Concede | Guard


class Round(NamedTuple):
    """A trick at the table: who led it, and what each position added (补垫)."""

    leader: int
    trick: Trick
    added: tuple[Cards, ...] = ((),) * SEATS
    returned: Cards = ()
    """What the leader took back of a throw that failed. All have seen it."""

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
    remarks: tuple[Remark, ...] = ()
    reported: tuple[int, ...] = ()
    """The seats declared out of trumps (报副), in a game that has the word."""

    def with_hand(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    @property
    def ladder(self) -> Ladder:
        return self.rules.pack.ladder(self.trump)

    @property
    def is_free_to_throw(self) -> bool:
        """Of the seat to act."""
        others = set(range(SEATS)) - {self.actor}
        return self.rules.may_throw and (not self.rules.throws_wait or others <= set(self.reported))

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
    def outcome(self) -> Finish | None:
        """None until the last trick is taken, and for a hand that all four passed."""
        if self.phase != "over" or self.declarer is None:
            return None
        if not self.rounds:
            return surrender_at(self.bid)
        final = self.rounds[-1]
        last, trumps = final.trick.table.last_trick(final.position(self.declarer))
        won_trick, kitty = bool(self.defenders_rounds), points_in(self.kitty)
        return Finish(self.bid, self.defenders_points, won_trick, kitty, last, trumps)
