"""What level 3 of the two-deck games rests on: its clues and the table's stakes."""

import sys
from random import Random

import pytest

from kaizhuo.sandaha.bots.expert import EXPERT as SANDAHA
from kaizhuo.sandayi.bots.expert import EXPERT as SANDAYI
from kaizhuo.tricks.bots.recall import recall
from kaizhuo.tricks.bots.sampling import Sampler
from kaizhuo.tricks.cards import WORTH
from kaizhuo.tricks.scoring import Finish
from steps.run import output
from tests.engines.test_plain_plays import game_of

TABLES = [(SANDAYI, {"preset": "balanced"}), (SANDAYI, {"preset": "common"}), (SANDAHA, {})]


def test_a_calculator_loads_no_weights():
    script = """
import sys
from kaizhuo.api import call
for game in ("sandayi", "sandayi54", "sandaha"):
    assert '"ok":true' in call(f'{{"op":"{game}.score","bid":70,"points":50}}').replace(" ", "")
print(*(name for name in sys.modules if name.endswith(("tuned", "fitted", "learned"))))"""
    assert output(sys.executable, "-c", script).strip() == ""


def rules_of(expert, switches):
    return game_of(expert.game).rules_type.from_json(switches)


@pytest.mark.parametrize(("expert", "switches"), TABLES)
def test_a_search_aims_at_the_tables_own_score(expert, switches):
    rules = rules_of(expert, {**switches, "units": {"80": 7}})
    payoff = expert.stakes(rules).payoff(80, True)
    for total in range(0, 201, 5):
        score = expert.score(rules, Finish(80, total)).declarer
        assert payoff.after(total // 10 * 5).of(total, 0.01) == pytest.approx(score)


@pytest.mark.parametrize(("expert", "switches"), TABLES)
def test_the_clues_place_the_unseen_cards_better_than_the_rules_alone(expert, switches):
    game, rules, rng = game_of(expert.game), rules_of(expert, switches), Random(0)
    right = {"with": 0, "without": 0}
    for _ in range(6):
        state = game.start(rules, game.deal(rules, game.setup_type(practice=0), rng))
        while game.turn(state) and len(state.rounds) < 10:
            view = game.view(state, state.actor)
            if len(state.rounds) > 5:
                habits = expert.habits(known := recall(view))
                for name, each in (("with", habits), ("without", habits._replace(clues={}))):
                    dealt = Sampler(view, known, each).deal(rng)
                    for hand, cards in zip(dealt.hands, state.hands, strict=True):
                        right[name] += len(set(known.layout.cards(hand)) & set(cards))
            state = game.act(state, state.actor, game.bot(view, 2, rng))
    assert right["with"] > 1.04 * right["without"]


@pytest.mark.parametrize(("expert", "switches"), TABLES)
def test_no_defender_would_give_the_declarer_points_in_place_of_a_small_side_card(expert, switches):
    game, rules, rng, chances = game_of(expert.game), rules_of(expert, switches), Random(0), 0
    for _ in range(12):
        state = game.start(rules, game.deal(rules, game.setup_type(practice=0), rng))
        while game.turn(state):
            view = game.view(state, state.actor)
            plays = view.trick.plays if view.trick else ()
            is_lost = plays and view.trick.winner == 0 and view.task.count == 1
            if is_lost and (len(plays) == 3 or state.rounds[-1].trick.plays[0] == ("BJ",)):
                sides = [card for card in view.task.usable if card not in view.trumps]
                sides = [card for card in sides if card[1:] != "A"]
                if WORTH.keys() & sides and set(sides) - WORTH.keys():
                    chances += 1
                    for action in [game.bot(view, 2, rng), *expert.decision(view).actions]:
                        after = game.act(state, state.actor, action).rounds[len(state.rounds) - 1]
                        assert action.cards not in WORTH or after.winner != 0
            state = game.act(state, state.actor, game.bot(view, 2, rng))
    assert chances > 5
