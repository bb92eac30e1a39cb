"""打潜艇 with three submarines a team."""

from random import Random

from bench.duplicate import Matchup, at_level
from kaizhuo.core.game import pick_best
from kaizhuo.submarine.bots import levels
from kaizhuo.submarine.game import GAME
from kaizhuo.submarine.rules import Rules
from kaizhuo.submarine.state import Action, Setup
from kaizhuo.submarine.view import View


def at_densest(view: View, rng: Random) -> Action:
    """A candidate for level 3: level 2's deployment, and always the likeliest hit."""
    if view.phase != "fire":
        return levels.choose(view, 2, rng)
    density = {team: afloat / cards for team, (afloat, cards) in levels.enemies(view).items()}
    return levels.fire_at(view, pick_best(density, rng), rng)


_FIRST, _SECOND = at_level(GAME, 1), at_level(GAME, 2)

MATCHUPS = (
    Matchup(GAME, 2, "2 over 1, four teams", _SECOND, _FIRST, 2000, Rules(teams=4), Setup()),
    Matchup(GAME, 2, "2 over 1, two teams", _SECOND, _FIRST, 2000, Rules(teams=2), Setup()),
    Matchup(GAME, 3, "densest over 2", at_densest, _SECOND, 400, Rules(teams=4), Setup()),
    Matchup(GAME, 3, "2 over densest", _SECOND, at_densest, 400, Rules(teams=4), Setup()),
)
