"""打潜艇 under the game protocol. Seats are the teams, in S H C D order."""

from random import Random

from kaizhuo.core.errors import Impossible
from kaizhuo.core.game import Game, Level, OutOfTime, never
from kaizhuo.submarine import messages as msg
from kaizhuo.submarine import play, view
from kaizhuo.submarine.bots import levels
from kaizhuo.submarine.notation import read_team
from kaizhuo.submarine.rules import Rule, Rules
from kaizhuo.submarine.state import Action, Deal, Setup, State
from kaizhuo.submarine.view import View


class Submarine(Game[Rules, Setup, Deal, State, Action, View]):
    name = "submarine"
    revision = 1
    turn_rule = Rule.ORDER
    rules_type = Rules
    setup_type = Setup
    deal_type = Deal
    action_type = Action
    view_type = View

    def deal(self, rules: Rules, setup: Setup, rng: Random) -> Deal:
        contenders = _contenders(rules, rules.suits if setup.first is None else setup.first)
        return Deal(contenders, ("BJ", "LJ") if rng.random() < 0.5 else ("LJ", "BJ"))

    def start(self, rules: Rules, deal: Deal) -> State:
        if deal.jokers[0] == deal.jokers[1]:
            raise Impossible(msg.SAME_JOKERS(), Rule.JOKER)
        return State(rules, deal.jokers, _contenders(rules, deal.contenders))

    def seats(self, state: State) -> int:
        return state.rules.teams

    def turn(self, state: State) -> list[int]:
        return [state.rules.suits.index(team) for team in play.teams_to_act(state)]

    def act(self, state: State, seat: int, action: Action) -> State:
        return play.act(state, state.rules.suits[seat], action)

    def view(self, state: State, seat: int | None) -> View:
        return view.view(state, None if seat is None else state.rules.suits[seat])

    def seat_view(self, state: State, seat: int, public: View) -> View:
        return view.team_view(state, state.rules.suits[seat], public)

    def scores(self, state: State) -> list[int] | None:
        result = view.result(state)
        return None if result is None else list(result.points.values())

    def bot(self, view: View, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
        return levels.choose(view, level, rng)


def _contenders(rules: Rules, words: tuple[str, ...]) -> tuple[str, ...]:
    named = {read_team(word, rules.suits) for word in words}
    if not named:
        raise Impossible(msg.NOBODY_FIRST(), Rule.FIRST)
    return tuple(team for team in rules.suits if team in named)


GAME = Submarine()
