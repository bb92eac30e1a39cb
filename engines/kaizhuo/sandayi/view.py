"""What one seat, or an onlooker, may know."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from kaizhuo.sandayi import contract, legal
from kaizhuo.sandayi.actions import Action, Bid, Give, NameTrump, Pass
from kaizhuo.sandayi.cards import (
    KITTY_SIZE,
    TRUMP_RANK,
    TRUMPS,
    WORTH,
    Cards,
    Ladder,
    ladder_of,
)
from kaizhuo.sandayi.notation import write_cards
from kaizhuo.sandayi.rules import BIDS, Rules
from kaizhuo.sandayi.scoring import UNITS, Outcome, Score, line_for, score
from kaizhuo.sandayi.shapes import Kind, pairs_in
from kaizhuo.sandayi.state import Phase, Round, Showing, Speech, State, after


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


@dataclass(frozen=True)
class View:
    game: str
    rules: Rules
    seat: int | None
    phase: Phase
    actor: int | None
    practice: bool
    auction: tuple[Speech, ...]
    declarer: int | None
    bid: int | None
    line: int | None
    showings: tuple[Showing, ...]
    trump: str | None
    trumps: Cards
    worth: dict[str, int]
    counts: tuple[int, ...]
    hand: tuple[Holding, ...]
    kitty_size: int
    kitty: Cards
    picked_up: Cards
    tricks: tuple[TrickView, ...]
    trick: TrickView | None
    points: int
    task: Task | None
    outcome: Outcome | None
    score: Score | None

    @property
    def cards(self) -> Cards:
        return tuple(card for holding in self.hand for card in holding.cards)


def holdings(ladder: Ladder, hand: Cards) -> tuple[Holding, ...]:
    return tuple(Holding(suit, cards) for suit, cards in ladder.by_suit(hand).items())


def view_of(state: State, seat: int | None) -> View:
    ladder, over, outcome = ladder_of(state.trump), state.phase == "over", state.outcome
    declares = seat is not None and seat == state.declarer
    result = score(state.rules, outcome) if outcome else None
    return View(
        game="sandayi",
        rules=state.rules,
        seat=seat,
        phase=state.phase,
        actor=None if over else state.actor,
        practice=state.practice,
        auction=state.auction,
        declarer=state.declarer,
        bid=state.bid or None,
        line=line_for(state.rules, state.bid) if state.bid else None,
        showings=state.showings,
        trump=state.trump if state.showings else None,
        trumps=sum(ladder.steps[TRUMPS], ()),
        worth=dict(WORTH),
        counts=tuple(map(len, state.hands)),
        hand=() if seat is None else holdings(ladder, state.hands[seat]),
        kitty_size=KITTY_SIZE[state.rules.jokers],
        kitty=ladder.sort(state.kitty) if declares or over else (),
        picked_up=ladder.sort(state.picked_up) if declares else (),
        tricks=tuple(map(_trick_view, state.finished_rounds)),
        trick=_trick_view(state.rounds[-1]) if state.rounds and not over else None,
        points=state.defenders_points,
        task=_task(state) if seat == state.actor and not over else None,
        outcome=outcome,
        score=result,
    )


@lru_cache(64)  # every view of a hand shows its earlier tricks again
def _trick_view(played: Round) -> TrickView:
    trick = played.trick
    if not trick.plays:
        return TrickView((), None, None, 0)
    plays = []
    for index, (cards, shape) in enumerate(zip(trick.plays, trick.shapes, strict=True)):
        ruff = bool(shape and not shape.is_bomb and shape.suit == TRUMPS != trick.lead.suit)
        seat = after(played.leader, index)
        plays.append(Played(seat, cards, played.added[index], shape.kind if shape else None, ruff))
    return TrickView(tuple(plays), trick.lead.suit, played.winner, played.points)


def _task(state: State) -> Task:
    hand, rules = ladder_of(state.trump).sort(state.hands[state.actor]), state.rules
    match state.phase:
        case "bid":
            bids = [
                Option(Bid("bid", bid), line_for(rules, bid), UNITS[bid])
                for bid in BIDS
                if bid > state.bid
            ]
            return Task((*bids, *([] if contract.must_bid(state) else [Option(Pass())])))
        case "bury":
            return Task(count=KITTY_SIZE[rules.jokers], usable=hand)
        case "trump":
            suits = contract.nameable_suits(rules, hand)
            paired = [s for s in suits if rules.overcall and s + TRUMP_RANK in pairs_in(hand)]
            names = [NameTrump("trump", s) for s in suits]
            names += [NameTrump("trump", s, pair=True) for s in paired]
            return Task(tuple(_trump_option(name, name.suit, hand) for name in names))
        case "overcall":
            calls = [
                _trump_option(Give("overcall", write_cards(c)), contract.trump_shown_by(c), hand)
                for c in contract.overcalls_in(state, hand)
            ]
            return Task((*calls, Option(Pass())))
        case _:
            return _card_task(state, hand)


def _trump_option(action: Action, trump: str, hand: Cards) -> Option:
    return Option(action, trump=trump, trumps=len(ladder_of(trump).of_suit(hand, TRUMPS)))


def _card_task(state: State, hand: Cards) -> Task:
    now = state.rounds[-1]
    trick, bombs = now.trick, []
    if state.phase == "top_up":
        duty = legal.top_up_duty(trick, now.position(state.actor), hand)
        ways = legal.ways_to_pay(duty, hand)
    else:
        bombs, ways = legal.legal_bombs(trick, hand), legal.legal_plays(trick, hand)
        if not trick.plays:
            return Task(usable=hand, only=hand if len(hand) == 1 else (), can_bomb=bool(bombs))
        duty = legal.follow_duty(trick, hand)
    usable = set(legal.usable_cards(duty, hand)).union(*bombs)
    first, *others = islice(ways, 2)
    return Task(
        count=duty.size,
        suit=duty.suit if duty.held else None,
        usable=trick.ladder.sort(usable),
        only=() if others else first,
        can_bomb=bool(bombs),
    )
