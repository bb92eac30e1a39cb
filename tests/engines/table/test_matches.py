"""What each game's steward adds: teams, endings, penalties, and hands that do not count."""

from random import Random

import pytest

from kaizhuo.core.codec import encode
from kaizhuo.core.errors import BadRequest, IllegalMove, Impossible
from kaizhuo.table import history
from kaizhuo.table.commands import Join
from tests.engines.table.sitting import Sitting, seated

BALANCES = {"balances": [9000] * 4}


def test_a_mahjong_match_ends_after_its_rounds_with_no_points_lost():
    at = Sitting.open("mahjong", seated(1, 1, 1, 1), setup={**BALANCES, "rounds": 1})
    dealers = []
    while at.phase != "ended":
        frame = at.idle().frame
        dealers.append(frame["view"]["match"]["dealer"])
        assert [seat["balance"] for seat in frame["seats"]] == [
            x["points"] for x in frame["view"]["seats"]
        ]
        at.do("next")
    assert list(dict.fromkeys(dealers)) == [(dealers[0] + turn) % 4 for turn in range(4)]
    assert (at.frame["ending"]["rule"], sum(at.frame["totals"])) == ("match", 0)
    assert frame["ending"] == at.frame["ending"]


def test_someone_under_the_minimum_ends_it():
    at = Sitting.open("mahjong", seated("阿明", 1, 1, 1), setup={"balances": [400] * 4})
    while at.finish_hand().frame["ending"] is None:
        at.do("next")
    assert at.do("next").frame["ending"]["rule"] == "minimum"
    with pytest.raises(Impossible):
        Sitting.open("mahjong", seated(0, 1, 1, 1), setup={"balances": [399] * 4})


def test_leaving_in_mid_hand_costs_the_leaver_alone():
    at = Sitting.open("mahjong", seated(1, 1, 0, 1), setup={**BALANCES, "streak": 1})
    assert "150" in at.frame["penalty"]["text"]
    frame = at.do("end", person=2).frame
    assert [seat["balance"] for seat in frame["seats"]] == [9000, 9000, 8850, 9000]
    assert [encode(line.label) for line in history.lines(at.table)] == ["中途退出"]
    assert Sitting.open("mahjong", seated(1, 1, 0, 1)).frame["penalty"] is None


def test_a_passed_deal_and_a_practice_hand_are_kept_but_do_not_count():
    at = Sitting.open("sandayi", seated(0, 0, 0, 0), setup={"cutter": 1}, pace="instant")
    for redeals in range(2):
        assert at.table.saved.record.deal.redeals == redeals
        for _ in range(4):
            at.move().act("pass")
        assert (at.frame["counted"], at.frame["number"]) == (False, 1)
        at.do("next", wish={"practice": 2} if redeals else None)
    frame = at.finish_hand().frame
    assert frame["view"]["declarer"] == 2
    assert (frame["counted"], frame["totals"], frame["kept"]) == (False, [0] * 4, 3)
    with pytest.raises(BadRequest):
        at.do("next", wish={"cutter": 0})
    assert encode(at.do("next").table.saved.record.deal)["cutter"] == 1


def test_the_winner_cuts_or_else_the_seat_after_the_declarer():
    at = Sitting.open("sandayi", seated(1, 1, 1, 1), {"forced_bid": True}, pace="instant")
    for _ in range(3):
        view = at.idle().frame["view"]
        cutter = (view["declarer"] + (view["score"]["declarer"] < 0)) % 4
        assert at.do("next").table.saved.record.deal.cutter == cutter


@pytest.mark.parametrize("preset", ["classic", "balanced", "common"])
def test_a_hand_is_played_out_at_once_only_when_no_play_could_change_it(preset):
    offered = 0
    for seed in range(4):
        rules = {"preset": preset, "forced_bid": True}
        at = Sitting.open("sandayi", seated(0, 1, 1, 1), rules, seed=seed, pace="instant")
        with pytest.raises(IllegalMove):
            at.do("rush", person=0)
        while at.idle().phase == "playing" and not at.frame["can_rush"]:
            at.move()
        if at.phase == "playing":
            offered += 1
            game, ends = at.table.game, set()
            for other in range(4):
                state, rng = at.table.state, Random(other)
                while turn := game.turn(state):
                    state = game.act(
                        state, turn[0], game.bot(game.view(state, turn[0]), 1 + other % 2, rng)
                    )
                ends.add(tuple(game.scores(state)))
            assert ends == {tuple(at.do("rush", person=0).frame["scores"])}
    assert offered


def a_team_of_two():
    people = [Join(name="阿明", seat=0), Join(name="小红", seat=0), Join(name="老王", seat=1)]
    rules, setup = {"teams": 2, "size": 3}, {"first": ["S"]}
    at = Sitting.open("submarine", people, rules, setup, one_phone=False, pace="instant")
    assert at.frame_of(1)["ask"] is None
    return at.act("draw", 0, card=0)


def test_a_teams_submarines_are_dealt_among_its_people():
    at = a_team_of_two()
    assert [at.frame_of(each)["ask"]["boats"] for each in range(3)] == [[1, 3], [2], [1, 2, 3]]
    with pytest.raises(IllegalMove):
        at.act("deploy", 1, ranks=["5", "6"])
    at.act("deploy", 0, ranks=["A", "K"])
    assert at.frame_of(1)["parts"][0]["action"]["ranks"] == ["A", "K"]
    assert at.frame_of(2)["parts"] == at.frame_of(None)["parts"] == []
    assert [each["awaited"] for each in at.frame_of(2)["seats"][0]["people"]] == [False, True]
    at.act("deploy", 2, ranks=["7"] * 3).act("deploy", 1, ranks=["5"])
    assert at.frame_of(0)["view"]["seas"][0]["fleet"] == ["A", "5", "K"]
    for rank in "23489J":
        shooter = at.frame_of(None)["view"]["queue"][0]
        holder = 2 if shooter["team"] == "H" else (shooter["number"] - 1) % 2
        assert [each for each in range(3) if at.frame_of(each)["ask"]] == [holder]
        at.act("fire", holder, team="S" if holder == 2 else "H", rank=rank)


def test_a_room_deals_again_when_everyone_is_ready():
    at = a_team_of_two()
    for person in range(3):
        at.do("auto", person=person, on=True)
    at.idle()
    for person in range(3):
        at.do("auto", person=person, on=False)
    assert at.do("next", person=0).do("next", person=2).phase == "settled"
    assert at.do("next", person=1).phase == "playing"


def test_seats_fill_and_names_are_checked():
    with pytest.raises(Impossible, match="坐满"):
        Sitting.open("sandayi", [*seated(0, 1, 1, 1), Join(seat=0)])
    with pytest.raises(Impossible, match="空着"):
        Sitting.open("sandayi", seated(0, 1, 1))
    at = Sitting.open("sandayi", seated(" 阿明\u3000", "阿明", 0, 2)).run(Join(name="迟到"))
    assert [seat["name"] for seat in at.frame["seats"]] == ["阿明", "阿明（2）", "玩家丙", "熟手丁"]
    assert at.frame_of(4)["view"]["hand"] == []
    assert at.finish_hand().kept[0].names[0].render() == "阿明"
