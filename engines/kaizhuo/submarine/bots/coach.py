"""Hints, and the weighing of a decision for a review. Both give level 2's action."""

from math import sqrt
from random import Random

from kaizhuo.core.cards import RANKS, read_rank
from kaizhuo.core.coach import Advice, Weighing, roughly, set_against
from kaizhuo.core.text import Step
from kaizhuo.submarine import play
from kaizhuo.submarine.bots import levels
from kaizhuo.submarine.bots import messages as msg
from kaizhuo.submarine.bots.playout import Playouts
from kaizhuo.submarine.bots.tactics import staying_power
from kaizhuo.submarine.notation import read_team, team_name
from kaizhuo.submarine.rules import Rule
from kaizhuo.submarine.state import Action, Deploy, Fire, State
from kaizhuo.submarine.view import View

PLAYOUTS = 500
CLEAR_ERRORS = 2.5
"""A loss counts once it is this many standard errors above zero."""

Plan = tuple[tuple[str, ...], str | None]
"""All that matters of an action: the team's own fleet afloat, and the sea that it fires at."""


def hint(view: View, seed: int = 0) -> Advice[Action]:
    action = levels.choose(view, 2, Random(seed))
    return Advice(action, _reason(view, action))


def weigh(view: View, action: Action, seed: int = 0) -> Weighing[Action]:
    rng = Random(seed)
    best = levels.choose(view, 2, rng)
    _referee(view, action)
    loss = _clear_loss(view, _plan(view, best), _plan(view, action), rng)
    if not loss:
        return Weighing(action, _reason(view, action), 0, msg.NO_LOSS())
    reason = set_against(_reason(view, best), _reason(view, action))
    return Weighing(best, reason, loss, msg.LOSS(loss=loss))


def _referee(view: View, action: Action) -> None:
    """Whether an action is legal does not depend on where the hidden submarines are."""
    fleets = {sea.team: tuple(rank or RANKS[0] for rank in sea.fleet) for sea in view.seas}
    state = State(
        view.rules,
        ("BJ", "LJ"),
        view.contenders,
        joker=view.joker,
        fleets=fleets if view.round else {},
        round=view.round,
        queue=view.queue,
        shots=view.shots,
        out={sea.team: sea.out for sea in view.seas if sea.out},
    )
    play.act(state, view.team or "", action)


def _plan(view: View, action: Action) -> Plan:
    if isinstance(action, Deploy):
        ranks = [read_rank(rank) for rank in action.ranks]
        # Only which submarines share a card matters, so equal patterns get equal names.
        return tuple(RANKS[ranks.index(rank)] for rank in ranks), None
    if isinstance(action, Fire):
        own = levels.sea_of(view, view.team or "")
        afloat = tuple(rank for rank in own.fleet if rank and rank in own.open)
        return afloat, read_team(action.team, view.rules.suits)
    return (), None


def _clear_loss(view: View, best: Plan, taken: Plan, rng: Random) -> float:
    waters = levels.enemies(view).get
    if best[0] == taken[0] and waters(best[1] or "") == waters(taken[1] or ""):
        return 0
    points = Playouts(view).points
    seeds = [rng.random() for _ in range(PLAYOUTS)]
    losses = [points(seed, *best) - points(seed, *taken) for seed in seeds]
    mean = sum(losses) / PLAYOUTS
    error = sqrt(sum((loss - mean) ** 2 for loss in losses) / (PLAYOUTS - 1) / PLAYOUTS)
    return roughly(mean) if mean > CLEAR_ERRORS * error else 0


def _reason(view: View, action: Action) -> Step:
    """True of any legal action, good or not."""
    if isinstance(action, Fire):
        return _reason_to_fire(view, read_team(action.team, view.rules.suits))
    if isinstance(action, Deploy):
        size, ranks = len(action.ranks), len(set(map(read_rank, action.ranks)))
        words = msg.ALONE if size == 1 else msg.APART if ranks == size else msg.TOGETHER
        return Step(words(size=size, ranks=ranks), Rule.DEPLOY)
    return Step(msg.THROW(), Rule.FIRST) if action.type == "throw" else Step(msg.DRAW(), Rule.JOKER)


def _reason_to_fire(view: View, team: str) -> Step:
    live = {each: waters for each, waters in levels.enemies(view).items() if waters[0]}
    if not live:
        return Step(msg.ALL_HIT(), Rule.OUT)
    if team not in live:
        return Step(msg.NOTHING_THERE(team=team_name(team)), Rule.OUT)
    afloat, cards = live[team]
    facts = (msg.HIDDEN if cards > 1 else msg.CORNERED)(
        team=team_name(team), afloat=afloat, cards=cards
    )
    power = [staying_power(waters) for each, waters in live.items() if each != team]
    if not power or max(power) > staying_power(live[team]):
        return Step(facts, Rule.SHOT)
    words = msg.STRONGEST if max(power) < staying_power(live[team]) else msg.AS_STRONG
    return Step(words(team=team_name(team), facts=facts), Rule.PLACES)
