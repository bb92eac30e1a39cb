"""The deployment lab. A deployment is its piles: how many submarines share each rank."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile
from math import comb, sqrt
from random import Random
from typing import Literal, TypedDict

from kaizhuo.core import messages as core_msg
from kaizhuo.core.cards import RANKS
from kaizhuo.core.errors import BadRequest, Impossible
from kaizhuo.core.game import Level
from kaizhuo.core.text import Text, verbatim
from kaizhuo.core.time_cap import time_cap
from kaizhuo.submarine import lab_messages as msg
from kaizhuo.submarine.bots.playout import Battle, Ending
from kaizhuo.submarine.order import firing_order
from kaizhuo.submarine.rules import Rule, Rules
from kaizhuo.submarine.scoring import score

Piles = tuple[int, ...]
Rivals = Literal["apart", "together", "anyhow"]

CARDS = len(RANKS)
MOST_SHOWN = 7
MOST_GAMES = 5000
FEWEST_GAMES = 100
TRIAL_SECONDS = 5
Z_95 = 1.96


@dataclass(frozen=True)
class Odds:
    piles: Piles
    name: Text
    survives: list[float]
    """For 0 to 13 shots at the sea, the chance that a submarine is left."""
    left: list[list[float]]
    """For 0 to 13 shots, the chance of each number of submarines left."""


def partitions(size: int, largest: int) -> Iterator[Piles]:
    if not size:
        yield ()
    for pile in range(1, min(size, largest) + 1):
        yield from ((pile, *rest) for rest in partitions(size - pile, pile))


def deployments(size: int) -> list[Piles]:
    """From 分散 to 集中: all of them, or for a large team the most even use of each few cards."""
    every = sorted(partitions(size, size), key=lambda piles: (-len(piles), piles))
    if len(every) <= MOST_SHOWN:
        return every
    counts = {size, size - 1, (size + 1) // 2, 4, 3, 2, 1}
    return [next(p for p in every if len(p) == count) for count in sorted(counts, reverse=True)]


def exact(piles: Piles) -> Odds:
    """Shots take cards in random order, so each set of k cards is as likely as another."""
    size = sum(piles)
    ways = Counter({(0, size): 1})  # by piles hit and submarines left
    for pile in piles:
        ways += Counter({(hit + 1, left - pile): n for (hit, left), n in ways.items()})
    table = []
    for shots in range(CARDS + 1):
        counts = [0] * (size + 1)
        for (hit, left), n in ways.items():
            counts[left] += n * comb(CARDS - len(piles), shots - hit) if hit <= shots else 0
        table.append([count / comb(CARDS, shots) for count in counts])
    mixed = verbatim("+".join(map(str, piles)))
    name = msg.APART() if len(piles) == size else msg.TOGETHER() if len(piles) == 1 else mixed
    return Odds(piles, name, [1 - row[0] for row in table], table)


class Comparison(TypedDict):
    deployments: list[Odds]
    mean_left: list[float]


def odds(rules: Rules) -> Comparison:
    return {
        "deployments": [exact(piles) for piles in deployments(rules.size)],
        "mean_left": [rules.size * (CARDS - shots) / CARDS for shots in range(CARDS + 1)],
    }


class Trial(TypedDict):
    games: int
    wins: float
    wins_error: float
    points: float
    points_error: float


def trial(
    rules: Rules,
    piles: Piles,
    rivals: Rivals,
    level: Literal[1, 2],
    games: int,
    seed: int,
    seconds: float = TRIAL_SECONDS,
) -> Trial:
    """Whole games, with the first team and the joker left to chance and all aiming as `level`.

    A slow device plays fewer than `games`, and its margins are the wider for it.
    """
    if sum(piles) != rules.size or min(piles) < 1:
        raise Impossible(msg.BAD_PILES(size=rules.size), Rule.DEPLOY)
    if not 2 <= games <= MOST_GAMES:
        raise BadRequest(core_msg.OUT_OF_RANGE(field="games", low=2, high=MOST_GAMES, value=games))
    rng, (mine, *others) = Random(seed), rules.suits
    levels: dict[str, Level] = dict.fromkeys(rules.suits, level)

    @cache
    def shooters(first: str, clockwise: bool, counts: Piles, round_: int) -> tuple[str, ...]:
        afloat = dict(zip(rules.suits, map(range, counts), strict=True))
        return tuple(boat.team for boat in firing_order(afloat, first, clockwise, round_))

    def play() -> Ending:
        boats = {mine: _hide(piles, rng)} | {x: _rival(rules.size, rivals, rng) for x in others}
        first, clockwise = rng.choice(rules.suits), rng.random() < 0.5
        battle = Battle(boats, dict.fromkeys(boats, CARDS))
        return battle.fight(levels, rng, partial(shooters, first, clockwise), dict.fromkeys(boats))

    out_of_time = time_cap(seconds)
    in_time = takewhile(lambda played: played < FEWEST_GAMES or not out_of_time(), range(games))
    endings = Counter(play() for _ in in_time)
    games, wins, points = endings.total(), 0, Counter[int]()
    for ending, times in endings.items():
        wins += times * (dict(ending)[mine] is None)
        points[score(dict(ending)).points[mine]] += times
    mean = sum(got * times for got, times in points.items()) / games
    variance = sum((got - mean) ** 2 * times for got, times in points.items()) / (games - 1)
    return {
        "games": games,
        "wins": wins / games,
        "wins_error": _margin(wins, games),
        "points": mean,
        "points_error": Z_95 * sqrt(variance / games),
    }


def _hide(piles: Piles, rng: Random) -> list[int]:
    cards = rng.sample(range(CARDS), len(piles))
    return [card for card, pile in zip(cards, piles, strict=True) for _ in range(pile)]


def _rival(size: int, rivals: Rivals, rng: Random) -> list[int]:
    if rivals == "anyhow":
        return rng.choices(range(CARDS), k=size)
    return _hide((1,) * size if rivals == "apart" else (size,), rng)


def _margin(wins: int, games: int) -> float:
    """Half of the Agresti-Coull 95% interval, which is not 0 when no game was won."""
    padded = games + Z_95**2
    rate = (wins + Z_95**2 / 2) / padded
    return Z_95 * sqrt(rate * (1 - rate) / padded)
