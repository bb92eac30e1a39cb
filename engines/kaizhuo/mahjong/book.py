"""The scorebook's hands, and the dealer, streak and 圈 that they carry forward."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from kaizhuo.core.errors import BadRequest, check_range
from kaizhuo.core.text import Step, Text
from kaizhuo.mahjong import book_messages as msg
from kaizhuo.mahjong import calls, payments, scoring
from kaizhuo.mahjong import messages as labels
from kaizhuo.mahjong.rules import MAX_TAI, SEATS, Rule, Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.match.keeper import Keeper, Played, Situation
from kaizhuo.match.rows import MAX_POINTS

_WINDS = (msg.EAST, msg.SOUTH, msg.WEST, msg.NORTH)


@dataclass(frozen=True)
class Stakes:
    base: calls.Base = payments.BASE
    per_tai: calls.PerTai = payments.PER_TAI
    start: Annotated[int, msg.START] = 0
    """What each person begins with. At 0 there are no balances, and no minimum."""

    def __post_init__(self) -> None:
        payments.check_stakes(self.base, self.per_tai, 0)
        check_range(msg.START, self.start, 0, MAX_POINTS)


@dataclass(frozen=True)
class Tiles:
    hand: calls.Tiles
    melds: calls.Melds = ()
    concealed_kongs: calls.Kongs = ()
    events: tuple[scoring.Event, ...] = ()
    extras: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hand:
    """A win gives either its `tai`, as counted at the table, or its `tiles`. No winner is 流局."""

    winner: Annotated[int | None, labels.WINNER]
    discarder: calls.Discarder = None
    tai: Annotated[int | None, labels.TAI] = None
    tiles: Tiles | None = None

    def __post_init__(self) -> None:
        check_range(labels.WINNER, self.winner or 0, 0, SEATS - 1)
        if self.winner is None:
            if (self.discarder, self.tai, self.tiles) != (None, None, None):
                raise BadRequest(msg.DRAW_HAS_NO_WIN(), Rule.EXHAUSTED)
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


class Scorekeeper(Keeper[Rules, Stakes, Hand, Carry]):
    title = msg.TITLE()
    rules_type = Rules
    setup_type = Stakes
    hand_type = Hand
    carry_type = Carry

    def play(self, carry: Carry, hand: Hand, names: Sequence[object]) -> Played[Carry]:
        match = carry.match().after(hand.winner, (), self.rules)
        after = Carry(match.dealer, match.streak, match.passes)
        if hand.winner is None:
            step = Step(msg.NOBODY_PAYS(), Rule.EXHAUSTED)
            return Played((0,) * SEATS, after, msg.DRAWN(), [step])

        tiles, problem = hand.tiles, None
        if tiles and "heavenly" in tiles.events and hand.winner != carry.dealer:
            # Refused unless it would have stood, had an edit not moved the deal.
            self._score(replace(carry, dealer=hand.winner), hand, hand.winner, tiles)
            tiles = replace(tiles, events=())
            problem = Step(msg.NO_LONGER_DEALER(name=names[carry.dealer]), Rule.TAI_HEAVENLY)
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
            payments.check_count(hand.tai, hand.discarder is None, self.rules)

    def _score(
        self, carry: Carry, hand: Hand, winner: int, tiles: Tiles | None
    ) -> scoring.Score | payments.Payment:
        table: dict[str, Any] = {"discarder": hand.discarder, "streak": carry.streak}
        table |= {"base": self.setup.base, "per_tai": self.setup.per_tai}
        if tiles is None:
            payments.check_range(labels.TAI, hand.tai or 0, MAX_TAI)
            win = payments.Win(winner, dealer=carry.dealer, **table)
            return payments.pay(hand.tai or 0, win, self.rules)
        return calls.score(
            winner=winner, dealer=carry.dealer, **vars(tiles), **table, rules=self.rules
        )

    def situation(self, carry: Carry, names: Sequence[object]) -> Situation:
        match, streak = carry.match(), carry.streak
        deals = msg.DEALS_AGAIN if streak else msg.DEALS
        text = deals(name=names[carry.dealer], streak=streak, tai=payments.dealer_tai(streak))
        steps = [Step(text, Rule.DEALER_TAI)]
        if match.game_number > 1 and (match.round_wind, match.hand_wind, streak) == (0, 0, 0):
            steps.append(Step(msg.GAME_DONE(count=match.game_number - 1), Rule.MATCH))
        mark = msg.DEALER_ON_STREAK(streak=streak) if streak else msg.DEALER()
        return Situation(_stage(match), [carry.dealer], mark, steps)

    def balances(
        self, carry: Carry, totals: Sequence[int], names: Sequence[object]
    ) -> tuple[Sequence[int] | None, Sequence[Step]]:
        stakes = self.setup
        if not stakes.start:
            return None, ()
        needed = payments.minimum(stakes.base, stakes.per_tai, carry.streak, self.rules).minimum
        balances = [stakes.start + total for total in totals]
        short = [name for name, has in zip(names, balances, strict=True) if has < needed]
        warning = Step(msg.SHORT(names=short, needed=needed), Rule.MINIMUM)
        return balances, [warning] if short else []

    def reseat(self, carry: Carry, moved: Mapping[int, int]) -> Carry:
        """The deal goes with the person. A newcomer takes over their seat's, with no streak."""
        if carry.dealer in moved:
            return replace(carry, dealer=moved[carry.dealer])
        return replace(carry, streak=0)


def _stage(match: Setup) -> Text:
    stage = msg.STAGE(round=_WINDS[match.round_wind](), hand=_WINDS[match.hand_wind]())
    if match.streak:
        stage = msg.STAGE_ON_STREAK(stage=stage, streak=match.streak)
    return msg.LATER_GAME(game=match.game_number, stage=stage) if match.game_number > 1 else stage
