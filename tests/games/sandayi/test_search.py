"""Levels 2 and 3."""

from dataclasses import replace
from random import Random

import pytest

from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.bots.expert import EXPERT
from kaizhuo.sandayi.dealing import Setup
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.actions import Bid, Pass
from kaizhuo.tricks.bots.recall import recall
from kaizhuo.tricks.bots.sampling import Sampler
from kaizhuo.tricks.bots.two_decks.tactics import choose
from kaizhuo.tricks.cards import missing
from kaizhuo.tricks.table import Table as BitTable
from tests.engines.support import granted, refused
from tests.games.sandayi.games import game, moves_in
from tests.games.sandayi.table import Table, play_out

GAMES = 40


def sampler(view):
    known = recall(view)
    return Sampler(view, known, EXPERT.habits(known))


def test_a_play_out_ends_as_the_refereed_hand_does():
    endings = set()
    for seed in range(GAMES):
        moves, end = game(seed)
        plays = [(state, action) for state, view, action in moves if view.trick]
        table = BitTable(end.rules, end.trump, end.declarer)
        *hands, kitty = table.layout.masks([*plays[0][0].hands, end.kitty])
        table = table.dealt(hands, kitty)
        for state, action in plays:
            assert (table.seat, table.turn == 4) == (state.actor, state.phase == "top_up")
            table.put(table.layout.pick(read_cards(action.cards), table.hands[table.seat]))
        assert table.outcome(end.bid) == end.outcome
        assert EXPERT.stakes(end.rules).total(table) == GAME.view(end, None).score.total
        endings.add(end.outcome.last)
    assert endings >= {"declarer", "plain"}


def test_every_action_that_a_search_could_choose_is_legal():
    phases = set()
    for state, view, _ in moves_in(GAMES):
        if decision := EXPERT.decision(view):
            phases.add(view.phase)
            for action in decision.actions:
                GAME.act(state, state.actor, action)
    assert phases == {"bury", "trump", "play", "top_up"}


def test_what_a_seat_infers_is_true():
    for state, view, _ in moves_in(GAMES, every=5):
        if view.trick:
            table = recall(view)
            for seat, cards in enumerate(state.hands):
                hand = table.layout.mask(cards)
                assert not hand & table.lacks[seat]
                assert not any(
                    cards.count(card) > 1 and table.layout.bit[card] & table.unpaired[seat]
                    for card in cards
                )


def test_the_referee_accepts_the_play_so_far_in_every_sampled_deal():
    for seed in range(GAMES):
        plays = [move for move in game(seed)[0] if move[1].trick]
        for now in range(seed % 15, len(plays), 15):
            (first, _, _), (state, view, _) = plays[0], plays[now]
            dealt = sampler(view).deal(Random(now))
            left = [dealt.layout.cards(hand) for hand in dealt.hands]
            kitty = dealt.layout.cards(dealt.kitty)
            assert sorted(sum(left, kitty)) == sorted(sum(state.hands, state.kitty))
            assert (tuple(map(len, left)), left[view.seat]) == (view.counts, view.cards)
            hands = tuple(
                left[seat] + missing(state.hands[seat], first.hands[seat]) for seat in range(4)
            )
            for shown in view.showings:
                buried = kitty if shown.seat == view.declarer else ()
                assert not missing(hands[shown.seat] + buried, shown.cards)
            replayed = replace(first, hands=hands)
            for _, _, action in plays[:now]:
                replayed = GAME.act(replayed, replayed.actor, action)


def test_a_play_out_does_not_peek():
    for _, view, _ in moves_in(GAMES, every=17):
        if view.trick:
            style = EXPERT.style(view.rules)
            assert choose(sampler(view).deal(Random(0)), style) == choose(recall(view), style)


def test_a_view_that_no_deal_fits_is_refused():
    view = Table("H33", show_two=False).declare().do("trump", suit="S").view(0)
    view["counts"][1] -= 1
    assert refused("game.bot", view=view, level=3)["code"] == "impossible"


def test_out_of_time_level_3_plays_as_level_2():
    for _, view, _ in moves_in(2):
        if view.phase != "bid":
            assert GAME.bot(view, 3, Random(0), lambda: True) == GAME.bot(view, 2, Random(0))


def test_level_3_finishes_hands_under_any_switches(brief_search):
    for seed in range(4):
        start = game(seed)[0][0][0]
        end = play_out(start, lambda s: GAME.bot(GAME.view(s, s.actor), 3, Random(0)))[-1]
        assert end.outcome


@pytest.mark.parametrize("preset", Rules.PRESETS)
def test_level_2_bids_on_its_cards(preset):
    def opening(hand):
        record = Table(hand, preset=preset).record
        rules = Rules.from_json(record["rules"])
        return GAME.bot(GAME.view(GAME.start(rules, GAME.deal_type(**record["deal"])), 0), 2, None)

    assert opening("H33 BJ BJ LJ LJ S22 H22 C22 SAAKKQQJJ99 HAA") == Bid("bid", 120)
    assert opening("H3456789J S468Q10K C3579K10 D3456 DQ") == Pass()


def test_level_2_leads_two_neighbouring_bombs_as_a_chain():
    hand = "H33 SAAKQJ S76 S2 BJ S9 H9 C9 D9 S8 H8 C8 D8 H4 HJ CQ C4 D6 DK"
    view = Table(hand, show_two=False).declare().do("trump", suit="S").view(0)
    lead = granted("game.bot", view=view, level=2)["action"]["cards"]
    assert sorted(card[1] for card in lead.split()) == list("88889999")


def test_level_2_does_better_than_level_1_on_either_side():
    def conceded(declarer, defenders):
        def move(state):
            level = declarer if state.actor == 0 else defenders
            return GAME.bot(GAME.view(state, state.actor), level, Random(0))

        deals = (GAME.deal(Rules(), Setup(practice=0), Random(seed)) for seed in range(10))
        ends = (play_out(GAME.start(Rules(), deal), move)[-1] for deal in deals)
        return sum(GAME.view(end, None).score.total for end in ends)

    assert conceded(2, 1) < conceded(1, 2)


def opening_of(hand, **rules):
    return granted("game.bot", view=Table(hand, **rules).view(0), level=3, seed=0)["action"]


def test_level_3_passes_a_poor_hand_though_the_lowest_bid_is_easy():
    poor = "H3456789J S468Q10K C3579K10 D3456 DQ"
    assert opening_of(poor, preset="balanced") == {"type": "pass"}


def test_level_3_bids_for_the_tables_own_stakes():
    hand = "H33 BJ BJ LJ LJ S22 H22 C22 SAAKKQQJJ99 HAA"
    assert opening_of(hand, preset="common")["bid"] == 120
    assert opening_of(hand, preset="common", units={"120": 1})["bid"] == 110
