"""Hints and the weighing of decisions."""

import re
from random import Random
from typing import get_args

import pytest

from kaizhuo.core.codec import encode
from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.rules import COPIES
from kaizhuo.tiles.bots import coach
from kaizhuo.tiles.hands import waits
from kaizhuo.tiles.state import CallType, PlayType
from tests.engines.support import granted, refused
from tests.games.mahjong.stacked import Table
from tests.games.mahjong.test_bots import OTHERS, odd_decisions


def discard(tile):
    return {"type": "discard", "tile": tile}


def ready_view(**more):
    return Table("將士象相相俥傌", *OTHERS, draws="相", **more).view(0)


def test_a_hint_names_the_wait_and_what_it_gains():
    advice = granted("mahjong.hint", view=ready_view())
    assert advice["action"] == discard("相")
    assert advice["reason"]["text"].startswith("打“相”，手牌听“炮”，还有 4 张没露面。")


def test_a_hint_speaks_traditional_and_keeps_to_a_time_cap():
    advice = granted("mahjong.hint", view=ready_view(), seconds=0, lang="zh-Hant")
    assert advice["reason"]["text"].startswith("打「相」，手牌聽「炮」")


def test_a_hint_is_level_3s_action_and_its_waits_are_the_referees():
    checked = 0
    for state, seat in odd_decisions()[::2]:
        view = GAME.view(state, seat)
        advice = coach.hint(GAME, view, 3, None)
        assert advice.action == GAME.bot(view, 3, Random(3))
        said = re.match("打“(.)”，手牌听“(.+?)”，还有 (.+?) 张", advice.reason.text.render())
        if said:
            hand = state.players[seat].hand
            seen = hand.everything + "".join(each.tile for each in view.discards)
            seen += "".join(x.tiles for at in range(4) if at != seat for x in view.seats[at].melds)
            left = {x: COPIES - seen.count(x) for x in waits(hand.minus(said[1]), view.rules)}
            assert said[2].split("、") == [tile for tile in left if left[tile]]
            assert int(said[3]) == sum(left.values())
            checked += 1
    assert checked > 10


def test_breaking_a_ready_hand_is_a_loss():
    view = Table("將士象車馬相相", *OTHERS, draws="炮").view(0)
    found = granted("mahjong.weigh", view=view, action=discard("士"))
    assert found["best"] == discard("炮")
    assert "比起打“士”，这样离胡牌更近" in found["reason"]["text"]
    assert found["loss"] > 30
    assert found["worth"] == f"这一步平均少得约 {found['loss']} 点。"


def test_a_loss_grows_with_the_stakes():
    def loss(times):
        view = ready_view(base=100 * times, per_tai=20 * times)
        return granted("mahjong.weigh", view=view, action=discard("士"))["loss"]

    assert loss(10) == pytest.approx(10 * loss(1))
    assert loss(0) == 0 < loss(1)


def test_passing_up_a_win_is_a_loss():
    view = Table("卒卒卒相相俥傌", *OTHERS, draws="炮").view(0)
    found = granted("mahjong.weigh", view=view, action=discard("炮"))
    assert found["best"] == {"type": "win"}
    # 天胡 reaches the cap of 8, and 自摸 and the dealer add one each.
    assert found["reason"]["text"] == f"这手牌已经能胡，胡了得 {3 * (100 + 10 * 20)} 点。"
    assert 500 < found["loss"] < 900


def test_any_action_can_be_weighed_and_the_hint_loses_nothing():
    kinds, rng = set(), Random(0)
    for state, seat in odd_decisions():
        view = GAME.view(state, seat)
        action = next((x for x in view.own.options if x.type not in kinds), view.own.options[0])
        if action.type in kinds and rng.random() < 0.85:
            continue
        kinds.add(action.type)
        found, hinted = coach.weigh(GAME, view, action, 0), coach.hint(GAME, view, 0, None).action
        assert found.best == (hinted if found.loss else action)
        assert found.loss >= 0 == coach.weigh(GAME, view, hinted, 0).loss
        assert encode(found)["reason"]["text"].endswith("。")
    assert kinds == {*get_args(CallType), *get_args(PlayType)} - {"ready", "pick_up"}


def test_an_illegal_action_is_refused_with_the_legal_ones():
    error = refused("mahjong.weigh", view=ready_view(), action={"type": "pung"})
    assert error["code"] == "illegal"
    assert "打“將”、打“士”、打“象”、打“相”" in error["message"]
