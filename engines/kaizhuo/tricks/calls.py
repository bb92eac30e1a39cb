"""The calls that every game of the family answers alike (docs/dev/tricks.md)."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, TypedDict

from kaizhuo.core.coach import Advice, Weighing
from kaizhuo.core.codec import Json, decode
from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step
from kaizhuo.core.time_cap import time_cap
from kaizhuo.core.typed import tidy
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.tricks import lab
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.bots.coach import Coach
from kaizhuo.tricks.cards import RANK_OF, RANK_POINTS, SEATS, WORTH, Cards, missing
from kaizhuo.tricks.notation import Trump, name_some, read_trump
from kaizhuo.tricks.referee import check_next_hand, check_play, check_ranks, position
from kaizhuo.tricks.rules import Anchor, TrickRules
from kaizhuo.tricks.trick import Trick
from kaizhuo.tricks.view import Holding, holdings

Given = dict[str, Json] | None
"""House rules, which only the game can read."""

WEIGH_SECONDS = 6
"""Only a slow device reaches it, so elsewhere a seed always gives the same review."""


class Allowed(TypedDict):
    """Nothing but `ok`."""


class Winning(TypedDict):
    winner: int
    points: int
    steps: list[Step]


class Explained(TypedDict):
    steps: list[Step]
    winner: int | None
    points: int
    top_up: Step | None
    hand: tuple[Holding, ...]
    choices: lab.Choices | None
    verdict: lab.Verdict | None
    ladder: list[Cards]
    worth: dict[str, int]


class Pasted(TypedDict):
    trump: Trump
    plays: list[Cards]
    hand: Cards
    play: Cards


@dataclass(frozen=True)
class TrickCalls:
    """`follow` and `winner` are promised. The others serve the site's own pages."""

    coach: Coach[Any]

    def by_op(self) -> dict[str, Callable[..., object]]:
        calls = (self.follow, self.winner, self.explain, self.read, self.hint, self.weigh)
        return {f"{self.coach.game.name}.{call.__name__}": call for call in calls}

    def _position(self, given: Given, trump: str, plays: list[str], hand: str = "") -> Trick:
        rules = self.coach.game.rules_type.from_json(given or {})
        suit = read_trump(trump, rules.no_trump)
        read = [read_cards(cards, suit) for cards in plays]
        return position(rules, suit, read, read_cards(hand, suit))

    def follow(
        self, trump: str, plays: list[str], hand: str, play: str, rules: Given = None
    ) -> Allowed:
        held, cards = (read_cards(text, self._trump(trump)) for text in (hand, play))
        trick = self._position(rules, trump, plays, hand)
        check_ranks(trick.rules, cards)
        check_next_hand(trick, held)
        check_play(trick, held, cards)
        return {}

    def _trump(self, text: str) -> Trump:
        return read_trump(text, self.coach.game.rules_type().no_trump)

    def winner(self, trump: str, plays: list[str], rules: Given = None) -> Winning:
        trick = self._position(rules, trump, plays)
        if not trick.plays:
            raise Impossible(msg.NO_PLAYS(), Anchor.TURN)
        return {"winner": trick.winner, "points": trick.points, "steps": lab.explain_trick(trick)}

    def explain(
        self, trump: str, plays: list[str], hand: str = "", play: str = "", rules: Given = None
    ) -> Explained:
        trick = self._position(rules, trump, plays, hand)
        held, cards = (
            trick.ladder.sort(read_cards(hand, trick.trump)),
            read_cards(play, trick.trump),
        )
        to_play = bool(held) and len(trick.plays) < SEATS
        if to_play:
            check_next_hand(trick, held)
        return {
            "steps": lab.explain_trick(trick),
            "winner": trick.winner if trick.plays else None,
            "points": trick.points,
            "top_up": lab.explain_top_up(trick),
            "hand": holdings(trick.ladder, held),
            "choices": lab.choices(trick, held) if to_play else None,
            "verdict": lab.judge(trick, held, cards) if to_play and cards else None,
            "ladder": lab.trump_ladder(trick),
            "worth": WORTH,
        }

    def read(self, trump: str, trick: str, hand: str, play: str = "") -> Pasted:
        """A pasted position. Each play of the trick has a line of its own, or ends at / or |."""
        suit = self._trump(trump)
        plays = [read_cards(line, suit) for line in re.split("[\n/|丨]", tidy(trick))]
        plays = [cards for cards in plays if cards]
        if self.coach.game.rules_type().singles_only:
            plays = [(card,) for cards in plays for card in cards]
        if len(plays) > SEATS:
            raise Impossible(msg.TOO_MANY_PLAYS(count=len(plays)), Anchor.TURN)
        held, tried = read_cards(hand, suit), read_cards(play, suit)
        if absent := missing(held, tried):
            raise Impossible(msg.NOT_HELD(cards=name_some(absent)), Anchor.TURN)
        return {"trump": suit, "plays": plays, "hand": held, "play": tried}

    def hint(
        self, view: dict[str, Json], seed: int = 0, seconds: float | None = None
    ) -> Advice[Action]:
        seen = decode(self.coach.game.view_type, view, "view")
        return self.coach.hint(seen, Random(seed), time_cap(seconds))

    def weigh(
        self, view: dict[str, Json], action: Action, seed: int = 0, seconds: float = WEIGH_SECONDS
    ) -> Weighing[Action]:
        seen, stop_measuring = decode(self.coach.game.view_type, view, "view"), time_cap(seconds)
        return self.coach.weigh(seen, action, Random(seed), time_cap(seconds / 2), stop_measuring)


class PointCard(TypedDict):
    rank: str
    points: int
    copies: int


class BidTerms(TypedDict):
    bid: int
    line: int
    unit: int


class PackFacts(TypedDict):
    deck: int
    hand: int
    kitty: int
    all_points: int
    point_cards: list[PointCard]
    bids: list[BidTerms]


def pack_facts(rules: TrickRules) -> PackFacts:
    """The figures that every game's forms and rules page print."""
    pack, ranks = rules.pack, [RANK_OF.get(card) for card in rules.pack.cards]
    return {
        "deck": len(pack.cards),
        "hand": pack.hand,
        "kitty": pack.kitty,
        "all_points": pack.points,
        "point_cards": [
            {"rank": rank, "points": points, "copies": ranks.count(rank)}
            for rank, points in RANK_POINTS.items()
        ],
        "bids": [
            {"bid": bid, "line": rules.line_for(bid), "unit": rules.unit_for(bid)}
            for bid in rules.bids
        ],
    }
