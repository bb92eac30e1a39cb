"""The auction, the kitty and the score, as they come up at a table."""

import pytest

from kaizhuo.core.errors import Impossible
from kaizhuo.sandayi54.game import GAME
from kaizhuo.sandayi54.rules import Rule, Rules
from kaizhuo.sandayi54.scoring import score
from kaizhuo.tricks.scoring import Outcome
from tests.games.sandayi54.hands import after, dealt, game, refusal

KITTY = "CK C10 C5 DK D10 D5"


def bids_open(state):
    options = GAME.view(state, state.actor).task.options
    return [each.action.bid for each in options if each.line is not None]


def test_the_holder_of_the_three_of_diamonds_speaks_first_unless_someone_is_named():
    assert dealt("", "", "D3").actor == 2
    assert dealt(kitty="D3").actor == 0
    assert dealt("", "", "D3", speaker=1).actor == 1


def test_late_speakers_must_open_higher():
    start = dealt("D3")
    assert [bids_open(after(start, *[None] * n))[0] for n in range(4)] == [60, 60, 65, 70]
    assert refusal(start, None, None, 60).rule == Rule.LATE_MINIMUM
    assert refusal(start, None, None, None, 65).rule == Rule.LATE_MINIMUM
    assert after(start, None, 60, None, 65).declarer == 3
    assert after(dealt("D3", late_minimum=False), None, None, None, 60).bid == 60


def test_the_highest_possible_bid_ends_the_auction():
    assert after(dealt("D3"), 80).phase == "bury"
    assert refusal(dealt("D3"), 100).rule == Rule.AUCTION
    assert bids_open(after(dealt("D3", bid_100=True), 80)) == [100]
    assert after(dealt("D3", bid_100=True), 80, 100).declarer == 1
    assert refusal(dealt("D3"), 65, 65).rule == Rule.AUCTION


def test_four_passes_score_nothing_or_make_the_first_speaker_declare():
    assert GAME.scores(after(dealt("", "D3"), *[None] * 4)) == [0] * 4
    imposed = after(dealt("", "D3", all_pass="first"), *[None] * 4)
    assert (imposed.declarer, imposed.bid, imposed.phase) == (1, 65, "bury")


@pytest.mark.parametrize(
    ("bid", "limit", "shown"), [(65, 65, True), (70, 65, False), (70, 70, True), (75, 70, False)]
)
def test_a_low_bid_shows_the_kitty_but_never_what_is_buried(bid, limit, shown):
    state = after(dealt("D3 S3456789", kitty=KITTY, show_kitty=limit), bid, None, None, None)
    for now in (state, after(state, "S345678", "H")):
        view = GAME.view(now, 1)
        assert set(view.shown_kitty) == (set(KITTY.split()) if shown else set())
        assert view.kitty == view.picked_up == ()


def test_one_card_is_played_and_a_two_is_no_card_of_its_suit():
    start = after(dealt("D3 HA HK", "H2 H4", kitty=KITTY), 80, KITTY, "S")
    assert refusal(start, "HA HK").rule == Rule.LEAD
    assert "红桃 2 是主牌" in str(refusal(start, "HA", "H2"))


def test_without_standing_twos_a_two_is_the_lowest_of_its_suit():
    start = after(dealt("D3 H3", "H2 H4", kitty=KITTY, twos_trump=False), 80, KITTY, "S")
    assert after(start, "H3", "H2").rounds[0].winner == 0
    assert len(GAME.view(start, 0).trumps) == 15


def test_buried_points_never_count_and_every_hand_sums_to_zero():
    ends = [game(seed)[1] for seed in range(30)]
    assert any(end.outcome.kitty and end.outcome.last == "plain" for end in ends)
    for end in ends:
        assert len(end.rounds) == 12
        assert GAME.view(end, None).score.total == end.defenders_points
        assert sum(GAME.scores(end)) == 0


@pytest.mark.parametrize(
    ("bid", "points", "last", "rules", "result", "defender"),
    [
        (60, 40, "declarer", {}, "baozhuang", -1),
        (60, 45, "declarer", {}, "xiazhuang", 1),
        (80, 25, "declarer", {}, "xiazhuang", 5),
        (65, 0, "plain", {}, "koudi", 4),
        (70, 0, "declarer", {"sweep": 3}, "qingguang", -9),
        (60, 45, "declarer", {"graded": True}, "xiazhuang", 1),
        (60, 50, "declarer", {"graded": True}, "xiazhuang", 2),
        (60, 45, "plain", {"graded": True}, "koudi", 3),
        (60, 50, "plain", {"graded": True}, "koudi", 4),
        (100, 0, "declarer", {"bid_100": True, "sweep": 3}, "qingguang", -20),
        (100, 5, "declarer", {"bid_100": True}, "xiazhuang", 20),
        (100, 60, "plain", {"bid_100": True, "graded": True}, "koudi", 20),
    ],
)
def test_the_first_row_that_fits_is_paid(bid, points, last, rules, result, defender):
    paid = score(Rules(**rules), Outcome(bid, points, last=last))
    assert (paid.result, paid.defender, paid.declarer) == (result, defender, -3 * defender)
    assert {step.rule for step in paid.steps} <= set(Rule)


@pytest.mark.parametrize(("bid", "points"), [(55, 0), (100, 0), (60, 105), (60, 12), (60, -5)])
def test_an_impossible_entry_is_refused(bid, points):
    with pytest.raises(Impossible):
        score(Rules(), Outcome(bid, points))
