"""The three levels, and the fast figures that they rest on."""

from dataclasses import replace
from functools import cache
from itertools import chain, count, product
from random import Random
from typing import get_args

import pytest

from kaizhuo.core import records
from kaizhuo.core.codec import decode, encode
from kaizhuo.mahjong.bots.position import Position
from kaizhuo.mahjong.bots.prices import Prices
from kaizhuo.mahjong.bots.search import Search
from kaizhuo.mahjong.bots.shapes import shapes_for
from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.goals import nearest, pack, tops, unpack, winning
from kaizhuo.mahjong.rules import ALL_TILES, DEFAULTS, PATTERNS, Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.steward import STEWARD
from kaizhuo.mahjong.style import STYLE
from kaizhuo.mahjong.view import View
from kaizhuo.tiles.hands import Hand, readings
from kaizhuo.tiles.pieces import kinds_in, without
from kaizhuo.tiles.scoring import best_reading, total
from kaizhuo.tiles.state import Call, CallType, Play, PlayType
from tests.engines.support import ask, granted, refused
from tests.games.mahjong.stacked import Table

OTHERS = ("將士車馬帥仕兵", "將象車包仕俥兵", "士象馬包帥傌卒")
"""Three hands far from a win."""


def decisions_from(state, choose):
    while turn := GAME.turn(state):
        yield state, turn[0]
        view = GAME.view(state, turn[0])
        sets = [each for each in view.own.options if each.type == "pung" or "kong" in each.type]
        state = GAME.act(state, turn[0], sets[-1] if sets else choose(view))


def random_hand(seed, added_kong, quad_as_pairs):
    """Nobody takes a win, so it is played to the last tile."""
    rng = Random(seed)
    tai = {name: rng.choice([0, 1, 99]) for name in PATTERNS}
    cap = rng.choice([1, 8, 999])
    rules = Rules(added_kong=added_kong, quad_as_pairs=quad_as_pairs, cap=cap, tai=tai)
    base, per_tai = [(0, 0), (100, 20), (10**6, 0), (1, 10**6)][seed % 4]
    match = Setup(dealer=seed % 4, streak=rng.choice([0, 30]), base=base, per_tai=per_tai)
    state = GAME.start(rules, GAME.deal(rules, match, rng))
    return decisions_from(
        state, lambda view: rng.choice([x for x in view.own.options if x.type != "win"])
    )


def hand_of_kongs():
    """Seat 3 conceals a kong, and seat 1 adds to a 碰 the tile that seat 2 waits on."""
    hands = ("將士車馬帥卒兵", "炮炮炮將象車兵", "相相相卒卒俥傌", "仕仕仕仕帥傌兵")
    record = Table(*hands, draws="炮", rules={"added_kong": True}).record
    state = records.replay(GAME, records.read(GAME, record))
    return decisions_from(state, lambda view: STEWARD.lapse(view, Random(0)))


@cache
def odd_decisions():
    """Each state and seat to act, in hands played under every switch and at extreme stakes."""
    switches = enumerate(product((False, True), repeat=2))
    return [*chain(*(random_hand(seed, *flags) for seed, flags in switches), hand_of_kongs())]


def move(table, seat, level, **more):
    action = granted("game.bot", view=table.view(seat), level=level, seed=1, **more)["action"]
    return action.get("tile", action["type"])


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_level_acts_legally_under_every_switch(level):
    offered = set()
    for state, seat in odd_decisions():
        view = GAME.view(state, seat)
        action = GAME.bot(view, level, Random(0))
        GAME.act(state, seat, action)
        assert action == Call("win") or Call("win") not in view.own.options
        offered |= {each.type for each in view.own.options}
    assert offered == {*get_args(CallType), *get_args(PlayType)} - {"ready", "pick_up"}
    assert any(getattr(state.phase, "robbing", False) for state, _ in odd_decisions())


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_kong_that_leaves_the_hand_ready_is_declared(level):
    view = Table("卒卒卒相相俥傌", "將士車馬帥仕兵", *["將象車包仕俥兵"] * 2, draws="卒").view(0)
    action = granted("game.bot", view=view, level=level, seed=1)["action"]
    assert action == {"type": "concealed_kong", "tile": "卒"}


@pytest.mark.parametrize("level", [2, 3])
def test_the_wait_with_more_tiles_left_is_kept(level):
    # Dropping a 相 waits on 炮, with four unseen. Dropping 俥 or 傌 waits on three.
    assert move(Table("將士象相相俥傌", *OTHERS, draws="相"), 0, level) == "相"


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize(("pattern", "discard"), [("one_colour", "包"), ("no_ends", "帥")])
def test_the_house_tai_table_decides_between_equal_waits(level, pattern, discard):
    rules = {"tai": {**dict.fromkeys(PATTERNS, 0), pattern: 8}}
    assert move(Table("相相相炮炮炮帥", *OTHERS, draws="包", rules=rules), 0, level) == discard


@pytest.mark.parametrize("level", [2, 3])
def test_the_last_discard_is_chosen_for_safety_alone(level):
    views = [GAME.view(*each) for each in odd_decisions()]
    positions = [Position.read(x) for x in views if not x.left and not x.offered]
    checked = 0
    for position in positions:
        danger = Search(position).reading.danger
        risks = [danger(x.tile) for x in position.options if x.type == "discard"]
        if Call("win") not in position.options and max(risks) > min(risks) + 0.05:
            assert danger(GAME.bot(position.view, level, Random(0)).tile) < max(risks)
            checked += 1
    assert checked


def test_level_3_out_of_time_plays_as_level_2():
    differed = 0
    for state, seat in odd_decisions()[::4]:
        view = GAME.view(state, seat)
        club = GAME.bot(view, 2, Random(0))
        assert GAME.bot(view, 3, Random(0), lambda: True) == club
        asked = count()
        assert GAME.bot(view, 3, Random(0), lambda n=asked: next(n) > 40) in view.own.options
        differed += GAME.bot(view, 3, Random(0)) != club
    assert differed


def test_the_search_prices_a_win_as_the_referee_does():
    wins = [x for x in odd_decisions() if Call("win") in GAME.view(*x).own.options]
    checked = 0
    for state, seat in wins:
        view, scores = GAME.view(state, seat), GAME.scores(GAME.act(state, seat, Call("win")))
        if scores and view.match.base:
            assert Search(Position.read(view)).value(Call("win")) == scores[seat]
            checked += 1
    assert checked > 5


def test_the_search_ranks_a_wide_wait_a_narrow_one_and_none():
    view = decode(View, Table("將士象相相俥傌", *OTHERS, draws="相").view(0), "view")
    value = Search(Position.read(view)).value
    assert (
        value(Play("discard", "相")) > value(Play("discard", "俥")) > value(Play("discard", "士"))
    )


@pytest.mark.parametrize("quads", [False, True])
@pytest.mark.parametrize("sets", [0, 1, 2])
def test_fast_distances_agree_with_the_analysers(quads, sets):
    rng, shapes = Random(sets), shapes_for(quads)
    for _ in range(120):
        tiles = "".join(rng.sample(ALL_TILES[: rng.choice([12, 28, 56])], 3 * sets + 1))
        lacking, closest = nearest(tiles, winning(sets, quads))
        assert shapes.lacking(pack(tiles)) == lacking
        assert unpack(tops(shapes.useful(pack(tiles)))) == kinds_in(
            "".join(without(unpack(goal), tiles) for goal in closest)
        )


def test_remembered_tai_agree_with_the_scorer():
    rules = replace(DEFAULTS, tai={name: 1 + 5 * at for at, name in enumerate(PATTERNS)})
    state, seat = odd_decisions()[0]
    prices = Prices(Position.read(replace(GAME.view(state, seat), rules=rules)))
    for tiles in map(unpack, winning(2, False)):
        first = readings(Hand(tiles), rules)[0][0]
        hands = [Hand(tiles)]
        if len(first) == 3:
            hands.append(Hand(without(tiles, first), (first,)))
        if first == first[0] * 3 and tiles.count(first[0]) == 3:
            hands.append(Hand(without(tiles, first), (), (first[0] * 4,)))
        for hand in hands:
            expected = total(best_reading(STYLE, hand, False, rules)[1])
            assert prices.tai(hand, pack(hand.tiles), False) == expected, hand


def test_a_seat_with_nothing_to_decide_is_refused():
    view = Table("將士象相相俥傌", *OTHERS, draws="相").view(1)
    assert refused("game.bot", view=view, level=3)["code"] == "illegal"


@pytest.mark.parametrize(
    "change",
    [
        {"seat": 9},
        {"seats": []},
        {"left": 99},
        {"left": -1},
        {"offered": "卒"},
        {"active": 2},
        {"discards": [{"seat": 1, "tile": "相"}] * 4},
        {"own": {"options": [{"type": "pung"}]}},
        {"own": {"options": [{"type": "win"}]}},
        {"own": {"options": [{"type": "discard", "tile": "卒"}]}},
    ],
    ids=str,
)
def test_a_view_that_no_game_could_give_is_refused(change):
    view = Table("將士象相相俥傌", *OTHERS, draws="相").view(0)
    changed = view | change | {"own": view["own"] | change.get("own", {})}
    assert refused("game.bot", view=changed, level=3)["code"] == "impossible"


def test_a_garbled_history_is_no_fault():
    view = encode(GAME.view(*odd_decisions()[8]))
    view["history"] = [{"seat": seat, "type": "discard", "tile": "?!"} for seat in range(-1, 6)]
    assert ask("mahjong.hint", view=view)["ok"]
