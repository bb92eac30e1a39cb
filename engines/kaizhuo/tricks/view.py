"""What one seat, or an onlooker, may know."""

from dataclasses import dataclass
from typing import TypeVar

from kaizhuo.core import messages as core_msg
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.scratch import remembered
from kaizhuo.core.values import altered
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.cards import NO_TRUMP, TRUMPS, WORTH, Cards, Ladder
from kaizhuo.tricks.rules import Anchor, Rules, TrickRules
from kaizhuo.tricks.scoring import Outcome, Score
from kaizhuo.tricks.shapes import Kind
from kaizhuo.tricks.state import Phase, Remark, Round, Showing, Speech, State, after


@dataclass(frozen=True)
class Holding:
    suit: str
    cards: Cards


@dataclass(frozen=True)
class Played:
    seat: int
    cards: Cards
    added: Cards
    kind: Kind | None
    ruff: bool


@dataclass(frozen=True)
class TrickView:
    plays: tuple[Played, ...]
    suit: str | None
    winner: int | None
    points: int
    returned: Cards = ()
    """What the leader took back of a throw that failed."""


@dataclass(frozen=True)
class Option:
    """An action that needs no picking of cards, and what would come of it."""

    action: Action
    line: int | None = None
    unit: int | None = None
    trump: str | None = None
    trumps: int | None = None
    """How many trumps the hand would then hold."""


@dataclass(frozen=True)
class Task:
    """What the seat must do now."""

    options: tuple[Option, ...] = ()
    count: int | None = None
    """How many cards to give, bombs aside; None for a lead."""
    suit: str | None = None
    """The suit to give them from, while the hand has it."""
    usable: Cards = ()
    only: Cards = ()
    """The play, when there is no other."""
    can_bomb: bool = False
    can_throw: bool = False


@dataclass(frozen=True)
class SeatView:
    """A game's own `View` narrows `rules`, and `score` if it has more to say."""

    game: str
    rules: TrickRules
    seat: int | None
    phase: Phase
    actor: int | None
    practice: bool
    auction: tuple[Speech, ...]
    declarer: int | None
    bid: int | None
    line: int | None
    showings: tuple[Showing, ...]
    remarks: tuple[Remark, ...]
    reported: tuple[int, ...]
    trump: str | None
    trumps: Cards
    worth: dict[str, int]
    singles_only: bool
    falling: bool
    """Whether the lowest bid declares."""
    counts: tuple[int, ...]
    hand: tuple[Holding, ...]
    kitty_size: int
    kitty: Cards
    picked_up: Cards
    shown_kitty: Cards
    tricks: tuple[TrickView, ...]
    trick: TrickView | None
    points: int
    task: Task | None
    outcome: Outcome | None
    score: Score | None

    @property
    def cards(self) -> Cards:
        return tuple(card for holding in self.hand for card in holding.cards)

    @property
    def ladder(self) -> Ladder:
        return self.rules.pack.ladder(self.trump or NO_TRUMP)

    @property
    def plays(self) -> list[Played]:
        """All so far, in order."""
        return [each for trick in (*self.tricks, self.trick) if trick for each in trick.plays]


View = TypeVar("View", bound=SeatView)


def task_in(view: SeatView) -> Task:
    if view.task is None or view.seat is None:
        text = core_msg.GAME_OVER() if view.phase == "over" else core_msg.NOT_YOUR_TURN()
        raise IllegalMove(text, Anchor.TURN)
    return view.task


@remembered  # a move leaves the other hands as they were
def holdings(ladder: Ladder, hand: Cards) -> tuple[Holding, ...]:
    return tuple(Holding(suit, cards) for suit, cards in ladder.by_suit(hand).items())


def view_of(public: View, state: State[Rules], seat: int, task: Task | None) -> View:
    """A seat's, from the onlooker's."""
    ladder = state.ladder
    view = altered(public, seat=seat, hand=holdings(ladder, state.hands[seat]), task=task)
    if seat != state.declarer:
        return view
    return altered(view, kitty=ladder.sort(state.kitty), picked_up=ladder.sort(state.picked_up))


def public_view(kind: type[View], game: str, state: State[Rules], score: Score | None) -> View:
    ladder, over, bids = state.ladder, state.phase == "over", state.rules.bids
    tricks = _tricks(_Same(finished)) if (finished := state.finished_rounds) else ()
    return kind(
        game=game,
        rules=state.rules,
        seat=None,
        phase=state.phase,
        actor=None if over else state.actor,
        practice=state.practice,
        auction=state.auction,
        declarer=state.declarer,
        bid=state.bid or None,
        line=state.rules.line_for(state.bid) if state.bid else None,
        showings=state.showings,
        remarks=state.remarks,
        reported=state.reported,
        trump=state.trump if state.showings else None,
        trumps=sum(ladder.steps[TRUMPS], ()),
        worth=WORTH,
        singles_only=state.rules.singles_only,
        falling=bids[0] > bids[-1],
        counts=tuple(map(len, state.hands)),
        hand=(),
        kitty_size=state.rules.pack.kitty,
        kitty=ladder.sort(state.kitty) if over else (),
        picked_up=(),
        shown_kitty=ladder.sort(state.shown_kitty),
        tricks=tricks,
        trick=_tricks(_Same(state.rounds))[-1] if state.rounds and not over else None,
        points=sum([each.points for each in tricks if each.winner != state.declarer]),
        task=None,
        outcome=finish.plain() if (finish := state.outcome) else None,
        score=score,
    )


class _Same:
    """Rounds as a cache's key. States share their rounds, and the last stands for all before it."""

    def __init__(self, rounds: tuple[Round, ...]) -> None:
        self.rounds = rounds

    def __hash__(self) -> int:
        return id(self.rounds[-1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and self.rounds == other.rounds


@remembered  # every view of a hand shows its earlier tricks again
def _tricks(key: _Same) -> tuple[TrickView, ...]:
    earlier = key.rounds[:-1]
    return (*(_tricks(_Same(earlier)) if earlier else ()), _trick_view(key.rounds[-1]))


def _trick_view(played: Round) -> TrickView:
    trick = played.trick
    if not trick.plays:
        return TrickView((), None, None, 0)
    plays = []
    for index, (cards, shape) in enumerate(zip(trick.plays, trick.shapes, strict=True)):
        ruff = bool(shape and not shape.is_bomb and shape.suit == TRUMPS != trick.lead.suit)
        seat = after(played.leader, index)
        plays.append(Played(seat, cards, played.added[index], shape.kind if shape else None, ruff))
    return TrickView(tuple(plays), trick.lead.suit, played.winner, played.points, played.returned)
