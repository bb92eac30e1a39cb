"""Seeded random games and positions, over all the switches."""

from itertools import combinations, islice
from random import Random

import pytest

from kaizhuo.core.errors import IllegalMove
from kaizhuo.sandayi.dealing import Setup
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks import legal
from kaizhuo.tricks.actions import Give
from kaizhuo.tricks.cards import without
from kaizhuo.tricks.referee import check_play
from kaizhuo.tricks.trick import Trick
from tests.engines.tricks import check_invariants
from tests.games.sandayi.table import bot_move, play_out, random_rules


def random_move(state, rng):
    if not state.rounds:
        options = GAME.view(state, state.actor).task.options
        return rng.choice(options).action if options else bot_move(state)
    now, hand = state.rounds[-1], state.hands[state.actor]
    if state.phase == "play":
        ways = legal.legal_plays(now.trick, hand)
    else:
        ways = legal.ways_to_pay(
            legal.top_up_duty(now.trick, now.position(state.actor), hand), hand
        )
    plays = list(islice(ways, 60))
    assert plays, "a legal play always exists"
    cards = rng.choice([rng.choice(plays), max(plays, key=len)])
    return Give(state.phase, " ".join(cards))


def test_random_games_keep_every_card_and_point_and_reach_every_phase():
    phases, kinds = set(), set()
    for seed in range(150):
        rng = Random(seed)
        rules = Rules(**random_rules(rng))
        start = GAME.start(rules, GAME.deal(rules, Setup(), rng))
        states = play_out(start, lambda state, rng=rng: random_move(state, rng))
        for state in states:
            check_invariants(state)
        phases |= {state.phase for state in states}
        kinds |= {each.trick.best.kind for each in states[-1].rounds}
        assert not rules.zero_sum or sum(GAME.scores(states[-1])) == 0
    assert phases == {"bid", "bury", "trump", "overcall", "play", "top_up", "over"}
    assert kinds >= {"single", "pair", "tractor", "bomb"}


def accepted(trick, hand, cards):
    try:
        check_play(trick, hand, cards)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize("ranks", [("5", "6"), ("5", "6", "7"), ("K", "A", "2", "J")])
def test_the_generator_lists_exactly_what_the_referee_accepts(ranks):
    # A few neighbouring ranks make pairs, tractors, bombs and chains common.
    for seed in range(60):
        rng = Random(seed)
        trick = Trick.empty(Rules(**random_rules(rng)), rng.choice(["S", "H", "NT"]))
        cards = tuple(card for card in Rules().pack.cards if card[1:] in ranks)
        for _ in range(rng.randrange(3)):
            plays = list(legal.legal_plays(trick, tuple(rng.sample(cards, 8))))
            played = rng.choice([play for play in plays if len(play) <= 4])
            trick, cards = trick.after(played), without(cards, played)
        hand = tuple(sorted(rng.sample(cards, 8)))
        subsets = {each for size in range(1, 9) for each in combinations(hand, size)}
        expected = sorted(each for each in subsets if accepted(trick, hand, each))
        assert sorted(tuple(sorted(each)) for each in legal.legal_plays(trick, hand)) == expected
        if trick.plays:
            duty = legal.follow_duty(trick, hand)
            assert accepted(trick, hand, legal.cheapest_way(duty, hand, hand.index))
            used = {card for way in legal.ways_to_pay(duty, hand) for card in way}
            assert set(legal.usable_cards(duty, hand)) == used
