"""The family's exercises, and what each side scores in this game."""

from random import Random

from kaizhuo.learn.exercises import Exercise, Kind, Row
from kaizhuo.sandayi import scoring
from kaizhuo.sandayi.cards import ALL_POINTS
from kaizhuo.sandayi.learn import messages as msg
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.learn.messages import DEFENDERS, KITTY, KITTY_HOLDS, SCORE_TITLE, TOOK
from kaizhuo.tricks.learn.practice import TRICK_EXERCISES, ask_scores
from kaizhuo.tricks.scoring import LastTrick, Outcome


def _invent_outcome(rules: Rules, rng: Random) -> Outcome:
    bid, kitty = rng.choice(rules.bids), rng.choice((0, 5, 10, 15, 20))
    if rng.random() < 0.2:
        return Outcome(bid, 0, rng.random() < 0.5, kitty)
    lasts: list[LastTrick] = ["declarer", "declarer", "plain", "plain", "plain", "bomb"]
    last = rng.choice(lasts if rules.bombs else lasts[:-1])
    near_line = rules.line_for(bid) + 5 * rng.randint(-6, 2)
    return Outcome(bid, min(max(5, near_line), ALL_POINTS - kitty), True, kitty, last)


def _pose_outcome(rules: Rules, outcome: Outcome) -> Exercise:
    score = scoring.score(rules, outcome)
    unit, usual = abs(score.defender), rules.unit_for(outcome.bid)
    # A sweep is set beside the plain unit; otherwise the other figure is now higher, now lower.
    lower = unit > 1 and outcome.points % 10
    other = usual if usual != unit else unit - 1 if lower else unit + 1
    none = msg.TOOK_NO_POINTS if outcome.won_trick else msg.TOOK_NOTHING
    rows = [
        Row(DEFENDERS(), TOOK(points=outcome.points) if outcome.points else none()),
        Row(KITTY(), KITTY_HOLDS(points=outcome.kitty)),
    ]
    last = {"plain": msg.LAST_PLAIN, "bomb": msg.LAST_BOMB}.get(outcome.last, msg.LAST_CHAIN)
    return ask_scores(outcome, score, (-score.defender, other, -other), rows, last())


EXERCISES = {**TRICK_EXERCISES, "score": Kind(SCORE_TITLE, Outcome, _invent_outcome, _pose_outcome)}
