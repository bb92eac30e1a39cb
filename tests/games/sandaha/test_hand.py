"""The auction, surrender, 报副 and 留守."""

from kaizhuo.sandaha.game import GAME
from kaizhuo.sandaha.rules import Rule
from kaizhuo.tricks.actions import Guard, Pass
from tests.engines.table.sitting import Sitting, seated
from tests.games.sandaha.hands import after, dealt, ending, refusal

SEVEN_STANDING = "BJ LJ S77 H77 C2"
SIX_STANDING = "BJ LJ C77 D77"


def offered(state):
    return [each.action for each in GAME.view(state, state.actor).task.options]


def test_the_auction_goes_round_and_a_pass_is_for_good():
    state = after(dealt(must_bid=False), 80, None, 70, None, 65)
    assert state.actor == 2
    assert refusal(state, 65).rule == refusal(state, 62).rule == Rule.AUCTION
    state = after(state, 40, None)
    assert (state.declarer, state.bid, state.phase, len(state.hands[2])) == (2, 40, "trump", 29)


def test_a_bid_of_5_or_one_after_three_passes_declares_at_once():
    assert after(dealt(), None, 5).declarer == 1
    assert after(dealt(), None, None, None, 80).declarer == 3


def test_seven_standing_trumps_may_not_pass_a_bid_above_70():
    state = dealt("", SEVEN_STANDING, SIX_STANDING)
    assert refusal(state, 75, None).rule == Rule.MUST_BID
    assert Pass() not in offered(after(state, 75))
    assert after(state, 70, None).actor == after(state, None, None).actor == 2
    assert after(state, None, None, 80).actor == 3
    assert after(dealt("", SIX_STANDING), 80, None).actor == 2
    assert after(dealt("", SEVEN_STANDING, must_bid=False), 80, None).actor == 2


def test_after_four_passes_the_first_speaker_declares_or_nobody_scores():
    state = after(dealt(top_bid=70), *[None] * 4)
    assert (state.declarer, state.bid) == (0, 70)
    assert GAME.scores(after(dealt(all_pass="redeal"), *[None] * 4)) == [0] * 4


def test_trump_is_named_before_burying_and_the_kitty_is_never_shown():
    state = after(dealt(), 5, "NT")
    seen = GAME.view(state, 1)
    assert (seen.phase, seen.trump, seen.kitty + seen.picked_up + seen.shown_kitty) == (
        "bury",
        "NT",
        (),
    )
    assert after(state, " ".join(state.picked_up)).phase == "play"


def test_a_table_without_no_trump_neither_offers_nor_takes_it():
    state = after(dealt(no_trump=False), 5)
    assert "NT" not in [getattr(action, "suit", "") for action in offered(state)]
    assert refusal(state, "NT").rule == Rule.NAME_TRUMP


def test_a_free_surrender_ends_the_hand_but_not_once_trump_is_named():
    assert GAME.scores(after(dealt(), 5, "surrender")) == [-6, 2, 2, 2]
    assert refusal(dealt(), 5, "S", "surrender").rule == Rule.BURY
    assert refusal(dealt(surrender="off"), 5, "surrender").rule == Rule.SURRENDER


def test_an_asked_surrender_needs_all_three_and_is_asked_once():
    asked = after(dealt(surrender="ask"), 5, "surrender", "accept", "accept")
    assert (asked.actor, GAME.scores(asked)) == (3, None)
    assert GAME.scores(after(asked, "accept")) == [-6, 2, 2, 2]
    refused = after(asked, "refuse")
    assert (refused.actor, refused.phase) == (0, "trump")
    assert refusal(refused, "surrender").rule == Rule.SURRENDER


LAST_TRUMPS = ("BJ LJ S7", "S5 H6 H8", "C6 C8 C9", "S6 D8 D9")


def test_only_a_side_card_reports_unless_the_table_plays_report():
    assert after(ending(*LAST_TRUMPS), "BJ", "S5", "C6", "S6").reported == (2,)
    state = after(ending(*LAST_TRUMPS, report=True), "BJ", "S5", "C6")
    assert (state.reported, after(state, "S6").reported) == ((2,), (1, 2, 3))


def test_each_defender_guards_a_side_suit_once_before_playing():
    state = after(ending(*LAST_TRUMPS, report=True), "BJ", "S5", "C6", "S6", "LJ")
    assert refusal(state, "H6").rule == refusal(state, Guard("guard", "S")).rule == Rule.REPORT
    hearts = Guard("guard", "H")
    state = after(state, hearts, "H6", hearts, "C8", hearts, "D8", "S7")
    assert state.phase == "play"
    assert [each.seat for each in GAME.view(state, 0).remarks] == [1, 2, 3]


def test_a_declarer_who_wins_speaks_first_and_otherwise_the_next_seat():
    at = Sitting.open("sandaha", seated(1, 1, 1, 1), pace="instant")
    for _ in range(3):
        view = at.idle().frame["view"]
        step = view["score"]["declarer"] < 0
        assert at.do("next").table.saved.record.deal.speaker == (view["declarer"] + step) % 4
