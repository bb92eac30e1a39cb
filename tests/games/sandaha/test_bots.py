"""The bots and the coach, under throws."""

from dataclasses import replace
from random import Random

import pytest

from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandaha.bots.coach import COACH
from kaizhuo.sandaha.bots.expert import EXPERT
from kaizhuo.sandaha.declaring import SURRENDER
from kaizhuo.sandaha.game import GAME
from kaizhuo.sandaha.rules import Rule
from kaizhuo.tricks.actions import Bid, NameTrump, Pass
from kaizhuo.tricks.bots.recall import recall
from kaizhuo.tricks.bots.sampling import Sampler
from kaizhuo.tricks.cards import missing
from kaizhuo.tricks.table import Table
from tests.games.sandaha.hands import after, dealt, game

GAMES = 16
STRONG = "BJ BJ LJ S77 H77 C7 S22 SAAKKQJ9 HAA CAA"
WEAK = "S5689J H5689J C5689J D5689JQ"


def plays_in(seed):
    return [move for move in game(seed)[0] if move[1].phase == "play"]


def test_a_play_out_ends_as_the_refereed_hand_does():
    throws = set()
    for seed in range(GAMES):
        plays, end = plays_in(seed), game(seed)[1]
        table = Table(end.rules, end.trump, end.declarer)
        *hands, kitty = table.layout.masks([*plays[0][0].hands, end.kitty])
        table = table.dealt(hands, kitty)
        for state, _, action in plays:
            assert table.seat == state.actor
            table.put(
                table.what_stands(
                    table.layout.pick(read_cards(action.cards), table.hands[table.seat])
                )
            )
        assert table.outcome(end.bid) == end.outcome
        assert EXPERT.stakes(end.rules).total(table) == GAME.view(end, None).score.total
        throws |= {(each.trick.lead.kind, bool(each.returned)) for each in end.rounds}
    assert throws >= {("throw", False), ("single", True)}


def test_every_action_that_a_bot_could_choose_is_legal_and_has_a_reason(brief_search):
    phases = set()
    for state, view, action in (move for seed in range(6) for move in game(seed)[0]):
        decision = EXPERT.decision(view)
        phases.add(view.phase)
        for each in (action, GAME.bot(view, 1, None), *(decision.actions if decision else ())):
            GAME.act(state, state.actor, each)
            reason = COACH.explain(view, each)
            assert reason.rule in list(Rule)
            assert reason.text.render("zh-Hant").endswith("。")
    assert phases == {"bid", "trump", "bury", "play", "guard"}


def test_a_sampled_deal_keeps_shown_cards_with_the_thrower_and_fits_the_play_so_far():
    shown = 0
    for seed in range(GAMES):
        plays = plays_in(seed)
        for state, view, _ in plays[seed % 9 :: 9]:
            known = recall(view)
            table = Sampler(view, known, EXPERT.habits(known)).deal(Random(seed))
            first = plays[0][0]
            hands = tuple(
                table.layout.cards(table.hands[seat])
                + missing(state.hands[seat], first.hands[seat])
                for seat in range(4)
            )
            for each in state.rounds:
                shown += bool(each.returned)
                assert not missing(
                    hands[each.leader], each.trick.plays[0] + each.returned if each.returned else ()
                )
            # Only the cards that stood: a sample need not hold whatever made a throw fail.
            replayed = replace(
                first, hands=hands, rules=replace(first.rules, report=False, throws="trumps")
            )
            for played in view.plays:
                replayed = after(replayed, " ".join(played.cards))
    assert shown


def test_a_bidder_is_dealt_more_standing_trumps_than_a_seat_that_passed():
    view, rng = GAME.view(after(dealt(must_bid=False), None, 50), 2), Random(0)
    deals = [EXPERT.deal_by_bids(view, rng) for _ in range(60)]
    passer, bidder = (
        sum(len(view.ladder.of_suit(hands[seat], "T")) for hands in deals) for seat in (0, 1)
    )
    assert bidder > passer + 60


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_bot_bids_on_its_cards(level):
    def speech(hand):
        return GAME.bot(GAME.view(after(dealt("", hand), 60), 1), level, Random(0))

    assert (speech(STRONG), speech(WEAK)) == (Bid("bid", 55), Pass())


@pytest.mark.parametrize("level", [2, 3])
def test_a_bot_surrenders_only_a_hopeless_hand(level):
    def choice(hand):
        state = after(
            dealt(hand, "", "", "", "SQ HQ CQ DK D10 C10 H10 HK", must_bid=False),
            55,
            None,
            None,
            None,
        )
        return GAME.bot(GAME.view(state, 0), level, Random(0))

    assert choice(WEAK) == SURRENDER
    assert isinstance(choice(STRONG), NameTrump)


def test_a_review_counts_the_cost_of_surrendering_a_strong_hand():
    view = GAME.view(after(dealt(STRONG, must_bid=False), 80, None, None, None), 0)
    assert COACH.weigh(view, SURRENDER, Random(0)).loss > 9
