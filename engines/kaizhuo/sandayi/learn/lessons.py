"""The lessons of 三打一: one hand as the declarer, and one as a defender."""

from collections.abc import Sequence

from kaizhuo.core.records import Move
from kaizhuo.learn.lessons import Ask, Beat, Lesson, Say, Script
from kaizhuo.sandayi.dealing import Deal
from kaizhuo.sandayi.learn import messages as msg
from kaizhuo.sandayi.rules import Rule, Rules
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Bid, Give, NameTrump, Pass
from kaizhuo.tricks.learn.script import ask_play, figures, hurry, in_turn

_RULES = Rules.from_json({"preset": "balanced"})


def _figures(view: View) -> dict[str, object]:
    return {**figures(view), "factor": view.rules.kitty_factor("plain")}


_DECLARING_DEAL = Deal(
    cutter=1,
    hands=(
        "BJ LJ S2 H2 SA SA SK S9 S7 S6 S4 HA HA H9 H9 H4 CA C8 C8 C7 DJ D9 D7 D4 D3",
        "LJ C2 SQ SQ SJ S10 S8 S5 S3 H10 H10 H8 H7 H5 CK CQ C10 C9 C6 C3 DA DQ DQ D4 D3",
        "S2 D2 SJ S9 S7 S5 S4 HK HQ HQ HJ H6 H3 H3 CA CQ CJ C9 C5 C4 DA DJ D10 D9 D6",
        "H2 C2 D2 S10 S8 S6 S3 HK HJ H8 H7 H5 H4 CK CJ C10 C6 C5 C3 DK DK D10 D8 D7 D5",
    ),
    kitty="BJ SK H6 C7 C4 D8 D6 D5",
)
_DECLARING: Sequence[Beat] = (
    Say(msg.WELCOME, Rule.POINTS),
    Move(2, Pass()),
    Move(3, Bid("bid", 80)),
    Ask(msg.BID, Rule.AUCTION, Bid("bid", 110), msg.BID_TASK),
    Move(1, Pass()),
    Ask(
        msg.BURY, Rule.BURY, Give("bury", "DJ D9 D8 D7 D6 D5 D4 D3"), msg.BURY_TASK, msg.BURY_ASIDE
    ),
    Ask(msg.TRUMP, Rule.NAME_TRUMP, NameTrump("trump", "S"), msg.TRUMP_TASK, msg.TRUMP_ASIDE),
    ask_play(msg.SINGLE, Rule.WINNER, "CA", msg.SINGLE_TASK),
    *in_turn(1, "C3 / C4 / C3"),
    ask_play(msg.PAIR, Rule.LEAD, "HA HA", msg.PAIR_TASK),
    *in_turn(1, "H10 H10 / H3 H3 / H7 H4"),
    ask_play(msg.TRACTOR, Rule.TRACTOR, "C8 C8 C7 C7", msg.TRACTOR_TASK, msg.TRACTOR_ASIDE),
    *in_turn(1, "CQ C10 C9 C6 / CQ CJ C9 C5 / CJ C10 C6 C5"),
    ask_play(msg.GIVE_WAY, Rule.TURN, "H4", msg.GIVE_WAY_TASK),
    *in_turn(1, "H5 / HK / HK"),
    Say(msg.FIRST_OF_EQUALS, Rule.WINNER),
    *in_turn(2, "CA / CK"),
    ask_play(msg.FOLLOW, Rule.FOLLOW_SUIT, "C4", msg.FOLLOW_TASK),
    *in_turn(1, "CK"),
    *in_turn(2, "HQ HQ / H8 H5"),
    ask_play(msg.FOLLOW_PAIR, Rule.FOLLOW_PAIR, "H9 H9", msg.FOLLOW_PAIR_TASK),
    *in_turn(1, "H8 H7"),
    *in_turn(2, "DA / DK"),
    ask_play(msg.RUFF, Rule.RUFF, "S4", msg.RUFF_TASK, msg.RUFF_ASIDE),
    *in_turn(1, "D3"),
    ask_play(msg.LAST_HEART, Rule.TURN, "H6", msg.LAST_HEART_TASK),
    *in_turn(1, "SQ SQ DQ DQ / H6 / HJ"),
    Ask(msg.TOP_UP, Rule.TOP_UP, Give("top_up", "S9 S7 S6"), msg.TOP_UP_TASK, msg.TOP_UP_ASIDE),
    Move(2, Give("top_up", "HJ D10 D9")),
    Move(3, Give("top_up", "DK D10 D5")),
    *in_turn(1, "DA / D6 / D8"),
    ask_play(msg.TWO, Rule.TRUMPS, "H2", msg.TWO_TASK, msg.TWO_ASIDE),
    Say(msg.DRAW_TRUMPS, Rule.TRUMPS),
    hurry(
        (0, "BJ BJ / S8 S3 / S7 S4 / S6 S3"),
        (0, "SA SA SK SK / C2 SJ S10 S5 / D2 SJ S9 S5 / C2 D2 S10 S8"),
        (0, "LJ / LJ / S2 / H2"),
    ),
    ask_play(msg.GUARD, Rule.KITTY, "S2", msg.LAST_TASK),
    *in_turn(1, "D4 / DJ / D7"),
    Say(msg.MADE, Rule.LINE),
)

_DEFENDING_DEAL = Deal(
    cutter=2,
    hands=(
        "BJ HA HQ HJ H10 H9 H8 H7 H6 H5 H4 SJ S9 S9 S7 S7 S6 S6 S3 D6 CK CJ C9 C7 C4",
        "S2 S2 D2 C2 HQ H10 H6 H5 SQ SQ S8 S4 DA DA DK DQ DJ D10 D7 CA CJ C9 C5 C5 C3",
        "LJ C2 HJ H8 H7 H4 SJ S10 S10 S8 S5 S4 S3 DK DQ D9 D5 D5 D3 CQ CQ C10 C6 C4 C3",
        "BJ LJ H2 H2 D2 HA HK HK H9 H3 H3 SA SA SK SK D8 D8 D7 D4 CA CK C8 C8 C7 C6",
    ),
    kitty="C10 D10 S5 D3 D4 D9 DJ D6",
)
_DEFENDING: Sequence[Beat] = (
    Move(3, Bid("bid", 100)),
    Ask(msg.PASS, Rule.AUCTION, Pass(), msg.PASS_TASK),
    Move(1, Pass()),
    Move(2, Pass()),
    Move(3, Give("bury", _DEFENDING_DEAL.kitty)),
    Move(3, NameTrump("trump", "H")),
    Say(msg.PARTNERS, Rule.LINE),
    *in_turn(3, "SA SA SK SK"),
    ask_play(msg.FOLLOW_TRACTOR, Rule.FOLLOW_TRACTOR, "S7 S7 S6 S6", msg.FOLLOW_TRACTOR_TASK),
    *in_turn(1, "SQ SQ S8 S4 / S10 S10 S4 S3"),
    *in_turn(3, "D4"),
    ask_play(msg.DUCK, Rule.FOLLOW_SUIT, "D6", msg.FOLLOW_TASK),
    *in_turn(1, "DA / D5"),
    *in_turn(1, "CA / C10 / C7"),
    ask_play(msg.FEED, Rule.POINTS, "CK", msg.FEED_TASK, msg.FEED_ASIDE),
    *in_turn(1, "DA / DK / D7"),
    ask_play(msg.MUST_TRUMP, Rule.RUFF, "H10", msg.MUST_TRUMP_TASK, msg.MUST_TRUMP_ASIDE),
    ask_play(msg.EXIT, Rule.TURN, "C4", msg.EXIT_TASK),
    *in_turn(1, "CJ / C3 / CA"),
    *in_turn(3, "D8 D8 C8 C8"),
    ask_play(msg.OVER_BOMB, Rule.BOMB_WHEN, "H9 S9 S9 C9", msg.OVER_BOMB_TASK, msg.OVER_BOMB_ASIDE),
    *in_turn(1, "HQ H10 H6 H5 / HJ H8 H7 H4"),
    Say(msg.BOMB_DRAWS_TRUMPS, Rule.BOMB_LED),
    hurry(
        (0, "SJ / C2 / S8 / H9"),
        (1, "C5 C5 / CQ CQ / CK C6 / CJ C7"),
        (2, "SJ / HA / S3 / D2"),
        (1, "S2 S2 / LJ C2 / H3 H3 / H5 H4"),
        (1, "DK / D5 / D2 / H6"),
        (3, "H2 H2 / H8 H7 / C9 C3 / C6 C4"),
        (3, "HK HK / HQ HJ / DJ D7 / D9 D3"),
    ),
    *in_turn(3, "BJ"),
    ask_play(msg.KEEP, Rule.KITTY, "HA", msg.KEEP_TASK, msg.KEEP_ASIDE),
    *in_turn(1, "DQ / DQ"),
    *in_turn(3, "LJ"),
    ask_play(msg.DIG, Rule.KITTY, "BJ", msg.LAST_TASK),
    *in_turn(1, "D10 / S5"),
    Say(msg.SET, Rule.KITTY),
)

LESSONS = {
    "declare": Lesson(
        msg.DECLARING_TITLE,
        msg.DECLARING_SUMMARY,
        lambda _: Script(_RULES, _DECLARING_DEAL, _DECLARING, _figures),
    ),
    "defend": Lesson(
        msg.DEFENDING_TITLE,
        msg.DEFENDING_SUMMARY,
        lambda _: Script(_RULES, _DEFENDING_DEAL, _DEFENDING, _figures),
    ),
}
