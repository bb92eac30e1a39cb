"""The lessons: one hand as the declarer, and one as a defender."""

from collections.abc import Sequence

from kaizhuo.core.records import Move
from kaizhuo.learn.lessons import Ask, Beat, Lesson, Say, Script
from kaizhuo.sandaha.learn import messages as msg
from kaizhuo.sandaha.rules import Rule, Rules
from kaizhuo.tricks.actions import Bid, Give, NameTrump, Pass
from kaizhuo.tricks.dealing import Deal
from kaizhuo.tricks.learn.script import ask_play, figures, hurry, in_turn

_DECLARING_DEAL = Deal(
    speaker=3,
    hands=(
        "BJ BJ LJ S7 S7 H7 H7 S2 C2 S8 S8 S6 HA HA H9 CA C10 C8 C6 DQ D9",
        "C7 H2 H2 C2 SK SJ SJ S9 HJ H9 H8 H5 H5 CA CQ C10 C8 DA DJ D10 D5",
        "D7 D2 S9 S5 HQ HQ H10 H8 H6 CK CQ CJ C9 C9 C5 DK DK DQ DJ D9 D6",
        "LJ C7 D7 D2 SA SK SQ SQ S10 S10 S5 HJ H10 H6 CK CJ C6 DA D10 D8 D6",
    ),
    kitty="S6 S2 SA HK HK C5 D8 D5",
)
_DECLARING: Sequence[Beat] = (
    Say(msg.WELCOME, Rule.POINTS),
    Move(3, Bid("bid", 70)),
    Ask(msg.BID, Rule.AUCTION, Bid("bid", 60), msg.BID_TASK),
    *(Move(seat, Pass()) for seat in (1, 2, 3)),
    Ask(msg.TRUMP, Rule.TRUMPS, NameTrump("trump", "S"), msg.TRUMP_TASK, msg.TRUMP_ASIDE),
    Ask(
        msg.BURY, Rule.BURY, Give("bury", "C10 C8 C6 C5 DQ D9 D8 D5"), msg.BURY_TASK, msg.BURY_ASIDE
    ),
    ask_play(msg.TRACTOR, Rule.TRACTOR, "S8 S8 S6 S6", msg.TRACTOR_TASK),
    *in_turn(1, "H2 H2 SJ SJ / D7 D2 S9 S5 / SQ SQ S10 S10"),
    Say(msg.PAIRS_DRAWN, Rule.FOLLOW_TRACTOR),
    hurry(
        (0, "HA HA HK HK / H9 H8 H5 H5 / HQ HQ H8 H6 / HJ H10 H6 C6"),
        (0, "CA / C8 / CJ / CJ"),
        (0, "H9 / HJ / H10 / D10"),
    ),
    *in_turn(1, "CQ / CQ / CK"),
    ask_play(msg.RUFF, Rule.RUFF, "SA", msg.RUFF_TASK, msg.RUFF_ASIDE),
    ask_play(msg.TRY_THROW, Rule.THROW, "BJ BJ LJ C2", msg.TRY_THROW_TASK),
    Say(msg.FAILED, Rule.THROW),
    *in_turn(1, "SK / CK / D7"),
    hurry((3, "D6 / LJ / DJ / D6")),
    ask_play(msg.THROW, Rule.THROW, "BJ BJ S7 S7 H7 H7 S2 S2", msg.THROW_TASK),
    *in_turn(1, "C7 C2 S9 CA C10 DA D10 D5 / C9 C9 C5 DK DK DQ DJ D9 / LJ C7 D2 SA SK S5 DA D8"),
    Say(msg.MADE, Rule.LINE),
)

_DEFENDING_DEAL = Deal(
    speaker=3,
    hands=(
        "BJ BJ C7 D2 D2 S2 C2 HJ H9 H6 SK S9 S8 S6 C10 C9 C8 C6 DJ D9 D8",
        "S7 S2 HA HQ HQ H10 H9 H6 SA SA S10 S9 S5 CQ CJ C9 C8 DK DQ D9 D6",
        "D7 H2 C2 HK H10 H8 H5 SK SQ SJ S10 S5 CQ C10 C5 DK DQ DJ D10 D8 D5",
        "LJ LJ H7 S7 D7 C7 H2 HA HJ H8 H5 CA CA CK DA SQ SJ D10 C5 D6 S6",
    ),
    kitty="H7 HK CK DA D5 C6 S8 CJ",
)
_DEFENDING: Sequence[Beat] = (
    Move(3, Bid("bid", 80)),
    Ask(msg.FORCED, Rule.MUST_BID, Bid("bid", 75), msg.FORCED_TASK),
    Move(1, Pass()),
    Move(2, Pass()),
    Move(3, Bid("bid", 70)),
    Ask(msg.PASS, Rule.AUCTION, Pass(), msg.PASS_TASK),
    Move(3, NameTrump("trump", "H")),
    Move(3, Give("bury", "D10 D5 C5 D6 C6 S6 S8 CJ")),
    Say(msg.PARTNERS, Rule.LINE),
    hurry(
        (3, "CA CA CK CK / C10 C9 C8 C6 / CQ CJ C9 C8 / CQ C10 C5 D8"),
        (3, "DA DA / D9 D8 / D9 D6 / DJ D5"),
        (3, "SJ / S6 / SA / S5"),
    ),
    *in_turn(1, "SA / SJ / SQ"),
    ask_play(msg.FEED, Rule.POINTS, "SK", msg.FEED_TASK, msg.FEED_ASIDE),
    hurry((1, "S9 / SQ / H5 / S8")),
    *in_turn(3, "H7 H7"),
    ask_play(msg.PAIR, Rule.FOLLOW_PAIR, "D2 D2", msg.PAIR_TASK, msg.PAIR_ASIDE),
    *in_turn(1, "HQ HQ / H8 H5"),
    hurry((3, "H8 / H6 / H10 / HK"), (2, "DK / HJ / DJ / DK")),
    *in_turn(3, "S7"),
    ask_play(msg.DUCK, Rule.KITTY, "H9", msg.DUCK_TASK, msg.DUCK_ASIDE),
    *in_turn(1, "H6 / H10"),
    hurry(
        (3, "D7 / C2 / HA / C2"),
        (3, "H2 / S2 / S2 / H2"),
        (3, "HA / C7 / S7 / D7"),
        (0, "S9 / S5 / S10 / HK"),
        (3, "C7 / HJ / H9 / DQ"),
    ),
    *in_turn(3, "LJ LJ"),
    ask_play(msg.DIG, Rule.KITTY, "BJ BJ", msg.DIG_TASK),
    *in_turn(1, "S10 DQ / SK D10"),
    Say(msg.SET, Rule.KITTY),
)

LESSONS = {
    "declare": Lesson(
        msg.DECLARING_TITLE,
        msg.DECLARING_SUMMARY,
        lambda _: Script(Rules(), _DECLARING_DEAL, _DECLARING, figures),
    ),
    "defend": Lesson(
        msg.DEFENDING_TITLE,
        msg.DEFENDING_SUMMARY,
        lambda _: Script(Rules(), _DEFENDING_DEAL, _DEFENDING, figures),
    ),
}
