"""The scorebook's hands, and the dealer, streak and 圈 that they carry forward."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from kaizhuo.core.codec import Json
from kaizhuo.core.errors import BadRequest, check_range
from kaizhuo.core.text import Step, Text
from kaizhuo.match.keeper import Keeper, Played, Situation
from kaizhuo.tiles import book_messages as msg
from kaizhuo.tiles import calls, payments, scoring
from kaizhuo.tiles import messages as labels
from kaizhuo.tiles.hands import read_hand
from kaizhuo.tiles.notation import querying_mixed_run
from kaizhuo.tiles.rules import MAX_TAI, MOST_SEATS, Anchor, Event, R
from kaizhuo.tiles.setup import Setup, Standing
from kaizhuo.tiles.style import Style

_WINDS = (msg.EAST, msg.SOUTH, msg.WEST, msg.NORTH)


@dataclass(frozen=True)
class Stakes:
    base: calls.Base = payments.BASE
    per_tai: calls.PerTai = payments.PER_TAI

    def __post_init__(self) -> None:
        payments.check_stakes(self.base, self.per_tai, 0)


@dataclass(frozen=True)
class Tiles:
    hand: calls.Tiles
    melds: calls.Melds = ()
    concealed_kongs: calls.Kongs = ()
    events: tuple[Event, ...] = ()
    extras: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hand:
    """A win gives either its `tai`, as counted at the table, or its `tiles`. No winner is 流局."""

    winner: Annotated[int | None, labels.WINNER]
    discarder: calls.Discarder = None
    tai: Annotated[int | None, labels.TAI] = None
    tiles: Tiles | None = None

    def __post_init__(self) -> None:
        check_range(labels.WINNER, self.winner or 0, 0, MOST_SEATS - 1)
        if self.winner is None:
            if (self.discarder, self.tai, self.tiles) != (None, None, None):
                raise BadRequest(msg.DRAW_HAS_NO_WIN(), Anchor.EXHAUSTED)
        elif (self.tai is None) == (self.tiles is None):
            raise BadRequest(msg.TAI_OR_TILES())


@dataclass(frozen=True)
class Carry:
    dealer: calls.Dealer = 0
    streak: calls.Streak = 0
    passes: Annotated[int, labels.PASSES] = 0

    def __post_init__(self) -> None:
        self.match()

    def match(self) -> Setup:
        return Setup(self.dealer, self.streak, self.passes)


S = TypeVar("S", bound=Stakes)


class TileKeeper(Keeper[R, S, Hand, Carry]):
    hand_type = Hand
    carry_type = Carry
    style: Style[R]

    def __init__(self, rules: Json, setup: Json) -> None:
        super().__init__(rules, setup)
        self.seats = self.rules.seats

    def play(self, carry: Carry, hand: Hand, names: Sequence[object]) -> Played[Carry]:
        match = carry.match().after(hand.winner, self.rules)
        after = Carry(match.dealer, match.streak, match.passes)
        if hand.winner is None:
            step = Step(msg.NOBODY_PAYS(), Anchor.EXHAUSTED)
            return Played((0,) * self.seats, after, msg.DRAWN(), [step])

        tiles, problem = hand.tiles, None
        deals = hand.winner == carry.dealer
        if tiles and (event := "earthly" if deals else "heavenly") in tiles.events:
            # Refused unless it would have stood, had an edit not moved the deal.
            dealer = (hand.winner + deals) % self.seats
            self._score(replace(carry, dealer=dealer), hand, hand.winner, tiles)
            tiles, words = (
                replace(tiles, events=()),
                msg.NOW_DEALER if deals else msg.NO_LONGER_DEALER,
            )
            problem = Step(words(name=names[carry.dealer]), self.rules.PATTERNS[event].rule)
        paid = self._score(carry, hand, hand.winner, tiles)
        if hand.discarder is None:
            summary = msg.SELF_DRAWN(winner=names[hand.winner], tai=paid.tai)
        else:
            discarder = names[hand.discarder]
            summary = msg.ON_DISCARD(winner=names[hand.winner], tai=paid.tai, discarder=discarder)
        if isinstance(paid, scoring.Score) and paid.items:
            summary = msg.WITH_PATTERNS(win=summary, patterns=[item.label for item in paid.items])
        return Played(paid.payments, after, summary, paid.steps, problem)

    def check_new(self, hand: Hand) -> None:
        if hand.tai is not None:
            self.rules.check_count(hand.tai, hand.discarder is None)

    def _score(
        self, carry: Carry, hand: Hand, winner: int, tiles: Tiles | None
    ) -> scoring.Score | payments.Payment:
        stakes = self.setup
        win = payments.Win(
            winner, hand.discarder, carry.dealer, carry.streak, stakes.base, stakes.per_tai
        )
        if tiles is None:
            check_range(labels.TAI, hand.tai or 0, 0, MAX_TAI)
            return payments.pay(hand.tai or 0, win, self.rules)
        held = read_hand(self.rules, tiles.hand, tiles.melds, tiles.concealed_kongs)
        with querying_mixed_run(tiles.hand):
            return scoring.score(self.style, held, win, self.rules, tiles.events, tiles.extras)

    def situation(self, carry: Carry, names: Sequence[object]) -> Situation:
        now, streak = carry.match().standing(self.rules), carry.streak
        deals = self.rules.streak_name(streak) if streak else msg.DEALS()
        words = msg.DEALS_FOR if now.dealer_tai else msg.DEALS_FOR_NOTHING
        text = words(name=names[carry.dealer], deals=deals, tai=now.dealer_tai)
        steps = [Step(text, Anchor.DEALER_TAI)]
        if now.game_number > 1 and (now.round_wind, now.hand_wind, streak) == (0, 0, 0):
            steps.append(Step(msg.GAME_DONE(count=now.game_number - 1), Anchor.MATCH))
        mark = msg.DEALER_ON_STREAK(streak=streak) if streak else msg.DEALER()
        return Situation(_stage(now, streak), [carry.dealer], mark, steps)

    def reseat(self, carry: Carry, moved: Mapping[int, int]) -> Carry:
        """The deal goes with the person. A newcomer takes over their seat's, with no streak."""
        if carry.dealer in moved:
            return replace(carry, dealer=moved[carry.dealer])
        return replace(carry, streak=0)


def _stage(now: Standing, streak: int) -> Text:
    stage = msg.STAGE(round=_WINDS[now.round_wind](), hand=_WINDS[now.hand_wind]())
    if streak:
        stage = msg.STAGE_ON_STREAK(stage=stage, streak=streak)
    return msg.LATER_GAME(game=now.game_number, stage=stage) if now.game_number > 1 else stage
