"""The bots and the coach."""

from random import Random

import pytest

from kaizhuo.sandayi54.bots import levels
from kaizhuo.sandayi54.bots.coach import COACH
from kaizhuo.sandayi54.bots.decisions import decision_in
from kaizhuo.sandayi54.game import GAME
from kaizhuo.sandayi54.rules import Rule
from kaizhuo.tricks.actions import Bid, Give, Pass
from kaizhuo.tricks.bots.recall import recall
from kaizhuo.tricks.bots.sampling import Habits, Sampler
from kaizhuo.tricks.table import Table
from tests.games.sandayi54.hands import after, dealt, game

STRONG = "D3 BJ LJ S2 H2 C2 SA SK SQ SJ S9 HA"
KITTY = "CK C10 C5 DK D10 D5"


def moves_in(games):
    return [move for seed in range(games) for move in game(seed)[0]]


def test_a_play_out_ends_as_the_refereed_hand_does():
    for seed in range(30):
        moves, end = game(seed)
        plays = [(state, action) for state, view, action in moves if view.trick]
        table = Table(end.rules, end.trump, end.declarer)
        *hands, kitty = table.layout.masks([*plays[0][0].hands, end.kitty])
        table = table.dealt(hands, kitty)
        for state, action in plays:
            assert table.seat == state.actor
            table.put(table.layout.mask([action.cards]))
        assert table.outcome(end.bid) == end.outcome


def test_every_action_that_a_bot_could_choose_is_legal_and_has_a_reason():
    for state, view, _ in moves_in(8):
        actions = [GAME.bot(view, 1, None)]
        if view.phase != "bid":
            decision = decision_in(view)
            assert decision.actions[0] == GAME.bot(view, 2, None)
            table = decision.deal(Random(0))(decision.actions[-1])
            assert decision.play_out(table).hands == [0] * 4
            actions += decision.actions
        for action in actions:
            GAME.act(state, state.actor, action)
            reason = COACH.explain(view, action)
            assert reason.rule in list(Rule)
            assert reason.text.render("zh-Hant").endswith("。")


def test_a_kitty_that_was_shown_is_never_dealt_to_a_defender():
    state = after(dealt(STRONG, kitty=KITTY), 60, None, None, None, KITTY, "S", "BJ")
    view = GAME.view(state, 1)
    known = recall(view)
    shown = known.layout.mask(KITTY.split())
    sampler = Sampler(view, known, Habits({}, lambda cards, gone: shown))
    for seed in range(20):
        table = sampler.deal(Random(seed))
        assert (table.hands[0] | table.kitty) & shown == shown


@pytest.mark.parametrize("level", [2, 3])
def test_a_bot_bids_on_its_cards(level):
    def opening(hand):
        return GAME.bot(GAME.view(dealt(hand), 0), level, Random(0))

    assert opening(STRONG) == Bid("bid", 80)
    assert opening("D3 D4 D7 S4 S6 S9 H3 H8 HJ C4 C7 C9") == Pass()


def test_level_2_buries_points():
    view = GAME.view(after(dealt(STRONG, kitty=KITTY), 80), 0)
    assert set(GAME.bot(view, 2, None).cards.split()) == set(KITTY.split())


def test_burying_the_best_trumps_is_a_loss():
    view = GAME.view(after(dealt(STRONG, kitty=KITTY), 80), 0)
    assert COACH.weigh(view, Give("bury", "BJ LJ S2 H2 C2 SA"), Random(0)).loss > 5


def test_level_3_makes_a_legal_move_under_any_switches(monkeypatch):
    monkeypatch.setattr(levels, "WORK", 200)
    for state, view, _ in moves_in(3):
        assert GAME.act(state, state.actor, GAME.bot(view, 3, Random(0))) != state
