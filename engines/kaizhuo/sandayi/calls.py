"""The `sandayi.*` calls (docs/dev/sandayi.md)."""

import re
from random import Random
from typing import Annotated, TypedDict

from kaizhuo.core.coach import Advice, Weighing
from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step
from kaizhuo.core.time_cap import time_cap
from kaizhuo.core.typed import tidy
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi import lab, scoring
from kaizhuo.sandayi import messages as msg
from kaizhuo.sandayi.actions import Action
from kaizhuo.sandayi.bots import coach
from kaizhuo.sandayi.cards import (
    ALL_POINTS,
    KITTY_SIZE,
    PACKS,
    RANK_POINTS,
    WORTH,
    Cards,
    deck,
    hand_size,
    missing,
)
from kaizhuo.sandayi.notation import Trump, name_some, read_trump
from kaizhuo.sandayi.referee import check_next_hand, check_play, position
from kaizhuo.sandayi.rules import BIDS, SEATS, Rule, Rules
from kaizhuo.sandayi.scoring import LastTrick, Outcome, Score
from kaizhuo.sandayi.tricks import Trick
from kaizhuo.sandayi.view import Holding, View, holdings

WEIGH_SECONDS = 6
"""Only a slow device reaches it, so elsewhere a seed always gives the same review."""


def _position(rules: Rules | None, trump: str, plays: list[str], hand: str = "") -> Trick:
    suit = read_trump(trump)
    read = [read_cards(cards, suit) for cards in plays]
    return position(rules or Rules(), suit, read, read_cards(hand, suit))


class Allowed(TypedDict):
    """Nothing but `ok`."""


def follow(
    trump: str, plays: list[str], hand: str, play: str, rules: Rules | None = None
) -> Allowed:
    held, cards = (read_cards(text, read_trump(trump)) for text in (hand, play))
    trick = _position(rules, trump, plays, hand)
    check_next_hand(trick, held)
    check_play(trick, held, cards)
    return {}


class Winning(TypedDict):
    winner: int
    points: int
    steps: list[Step]


def winner(trump: str, plays: list[str], rules: Rules | None = None) -> Winning:
    trick = _position(rules, trump, plays)
    if not trick.plays:
        raise Impossible(msg.NO_PLAYS(), Rule.TURN)
    return {"winner": trick.winner, "points": trick.points, "steps": lab.explain_trick(trick)}


def score(
    bid: Annotated[int, msg.BID],
    points: Annotated[int, msg.POINTS],
    won_trick: bool = True,
    kitty: Annotated[int, msg.KITTY] = 0,
    last: LastTrick = "declarer",
    rules: Rules | None = None,
) -> Score:
    return scoring.score(rules or Rules(), Outcome(bid, points, won_trick, kitty, last))


# The calls below serve the site's own pages and are free to change.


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


def explain(
    trump: str, plays: list[str], hand: str = "", play: str = "", rules: Rules | None = None
) -> Explained:
    trick = _position(rules, trump, plays, hand)
    held, cards = trick.ladder.sort(read_cards(hand, trick.trump)), read_cards(play, trick.trump)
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


class Pasted(TypedDict):
    trump: Trump
    plays: list[Cards]
    hand: Cards
    play: Cards


def read(trump: str, trick: str, hand: str, play: str = "") -> Pasted:
    """A pasted position. Each play of the trick has a line of its own, or ends at / or |."""
    suit = read_trump(trump)
    plays = [read_cards(line, suit) for line in re.split("[\n/|丨]", tidy(trick))]
    if len(plays := [cards for cards in plays if cards]) > SEATS:
        raise Impossible(msg.TOO_MANY_PLAYS(count=len(plays)), Rule.TURN)
    held, tried = read_cards(hand, suit), read_cards(play, suit)
    if absent := missing(held, tried):
        raise Impossible(msg.NOT_HELD(cards=name_some(absent)), Rule.TURN)
    return {"trump": suit, "plays": plays, "hand": held, "play": tried}


def hint(view: View, seed: int = 0, seconds: float | None = None) -> Advice[Action]:
    return coach.hint(view, Random(seed), time_cap(seconds))


def weigh(
    view: View, action: Action, seed: int = 0, seconds: float = WEIGH_SECONDS
) -> Weighing[Action]:
    stop_measuring = time_cap(seconds)
    return coach.weigh(view, action, Random(seed), time_cap(seconds / 2), stop_measuring)


class PointCard(TypedDict):
    rank: str
    points: int
    copies: int


class BidTerms(TypedDict):
    bid: int
    line: int
    unit: int


class Sweeps(TypedDict):
    small: int
    big: int


class Facts(TypedDict):
    deck: int
    hand: int
    kitty: int
    all_points: int
    point_cards: list[PointCard]
    bids: list[BidTerms]
    kitty_factors: dict[LastTrick, int]
    sweeps: Sweeps


def facts(rules: Rules | None = None) -> Facts:
    """The figures that forms and the rules page print."""
    rules = rules or Rules()
    return {
        "deck": len(deck(rules.jokers)),
        "hand": hand_size(rules.jokers),
        "kitty": KITTY_SIZE[rules.jokers],
        "all_points": ALL_POINTS,
        "point_cards": [
            {"rank": rank, "points": points, "copies": PACKS * sum(c[1:] == rank for c in WORTH)}
            for rank, points in RANK_POINTS.items()
        ],
        "bids": [
            {"bid": bid, "line": scoring.line_for(rules, bid), "unit": scoring.UNITS[bid]}
            for bid in BIDS
        ],
        "kitty_factors": scoring.KITTY_FACTORS,
        "sweeps": {"small": scoring.SMALL_SWEEP, "big": scoring.BIG_SWEEP},
    }


CALLS = {
    "sandayi.follow": follow,
    "sandayi.winner": winner,
    "sandayi.score": score,
    "sandayi.explain": explain,
    "sandayi.read": read,
    "sandayi.hint": hint,
    "sandayi.weigh": weigh,
    "sandayi.facts": facts,
}
