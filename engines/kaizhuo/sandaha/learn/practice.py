"""The family's exercises, and what each side scores in this game."""

from random import Random

from kaizhuo.learn.exercises import Exercise, Kind, Row
from kaizhuo.sandaha import scoring
from kaizhuo.sandaha.learn import messages as msg
from kaizhuo.sandaha.rules import STEP, Rules
from kaizhuo.sandaha.scoring import BIG_FALL, SMALL_FALL, Ending, Last
from kaizhuo.tricks.learn.messages import DEFENDERS, KITTY, KITTY_HOLDS, SCORE_TITLE, TOOK
from kaizhuo.tricks.learn.practice import TRICK_EXERCISES, ask_scores
from kaizhuo.tricks.scoring import Outcome

_LASTS: tuple[Last, ...] = ("declarer", "side", "trump", "trump")


def _invent_ending(rules: Rules, rng: Random) -> Ending:
    """With a total near one of the edges."""
    bid, kitty, last = rng.choice(rules.bids[:8]), STEP * rng.randint(0, 4), rng.choice(_LASTS)
    cards = rng.choice((1, 2, 2, 4)) if last == "trump" else 1
    edge = rng.choice((0, rules.small_line, bid, bid, bid + SMALL_FALL, bid + BIG_FALL))
    dug = kitty * scoring.kitty_factor(rules, cards) if last == "trump" else 0
    return Ending(bid, max(0, edge + STEP * rng.randint(-1, 1) - dug), kitty, last, cards)


def _pose_ending(rules: Rules, ending: Ending) -> Exercise:
    score, unit = scoring.score(rules, ending), rules.unit_for(ending.bid)
    slips = [-score.defender, *(units * unit for units in (1, -2, 2, -4, 3, -1))]
    rows = [
        Row(DEFENDERS(), TOOK(points=ending.points)),
        Row(KITTY(), KITTY_HOLDS(points=ending.kitty)),
    ]
    outcome = Outcome(
        ending.bid, ending.points, last="declarer" if ending.last == "declarer" else "plain"
    )
    how = msg.LAST_TRUMPS if ending.last == "trump" else msg.LAST_SIDE
    return ask_scores(outcome, score, slips, rows, how(count=ending.last_cards))


EXERCISES = {**TRICK_EXERCISES, "score": Kind(SCORE_TITLE, Ending, _invent_ending, _pose_ending)}
