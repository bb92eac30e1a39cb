"""The family's exercises, and what each side scores in this game."""

from dataclasses import dataclass
from random import Random

from kaizhuo.learn.exercises import Exercise, Kind, Row
from kaizhuo.sandayi54 import scoring
from kaizhuo.sandayi54.learn import messages as msg
from kaizhuo.sandayi54.rules import Rules
from kaizhuo.sandayi54.scoring import Last
from kaizhuo.tricks.learn.messages import DEFENDERS, KITTY, KITTY_HOLDS, SCORE_TITLE, TOOK
from kaizhuo.tricks.learn.practice import TRICK_EXERCISES, ask_scores
from kaizhuo.tricks.scoring import Outcome


@dataclass(frozen=True)
class Ending:
    bid: int
    points: int
    last: Last
    buried: int
    """A distraction: buried points never count."""


def _invent_ending(rules: Rules, rng: Random) -> Ending:
    bid = rng.choice(rules.bids)
    near_line = max(0, rules.line_for(bid) + 5 * rng.randint(-2, 3))
    points = 0 if rng.random() < 0.2 else near_line
    last: Last = "plain" if rng.random() < 0.3 else "declarer"
    return Ending(bid, points, last, 5 * rng.randint(0, 8))


def _pose_ending(rules: Rules, ending: Ending) -> Exercise:
    outcome = Outcome(ending.bid, ending.points, last=ending.last)
    score = scoring.score(rules, outcome)
    slips = [-score.defender, *(units * rules.unit_for(ending.bid) for units in (1, -1, 2, -2))]
    rows = [
        Row(DEFENDERS(), TOOK(points=ending.points)),
        Row(KITTY(), KITTY_HOLDS(points=ending.buried)),
    ]
    return ask_scores(outcome, score, slips, rows, msg.LAST_DEFENDER())


EXERCISES = {**TRICK_EXERCISES, "score": Kind(SCORE_TITLE, Ending, _invent_ending, _pose_ending)}
