"""The lessons: one hand as the declarer, and one as a defender."""

from collections.abc import Sequence

from kaizhuo.core.records import Move
from kaizhuo.learn.lessons import Ask, Beat, Lesson, Say, Script
from kaizhuo.sandayi54.learn import messages as msg
from kaizhuo.sandayi54.rules import Rule, Rules
from kaizhuo.tricks.actions import Bid, Give, NameTrump, Pass
from kaizhuo.tricks.dealing import Deal
from kaizhuo.tricks.learn.script import ask_play, figures, hurry, in_turn

_DECLARING_DEAL = Deal(
    hands=(
        "BJ S2 H2 SA SQ S9 S4 HA H4 CK D10 D6",
        "C2 S10 S3 HK H9 H6 CQ C8 C3 DQ D8 D4",
        "SK S8 S5 HQ H8 H7 H3 CA C9 DA D9 D3",
        "D2 SJ S6 HJ H10 H5 CJ C7 C6 DJ D7 D5",
    ),
    kitty="LJ S7 C10 C5 C4 DK",
)
_DECLARING: Sequence[Beat] = (
    Say(msg.WELCOME, Rule.POINTS),
    Move(2, Pass()),
    Move(3, Bid("bid", 60)),
    Ask(msg.BID, Rule.AUCTION, Bid("bid", 70), msg.BID_TASK),
    Move(1, Pass()),
    Ask(msg.BURY, Rule.BURY, Give("bury", "CK C10 C5 C4 DK D10"), msg.BURY_TASK, msg.BURY_ASIDE),
    Ask(msg.TRUMP, Rule.NAME_TRUMP, NameTrump("trump", "S"), msg.TRUMP_TASK, msg.TRUMP_ASIDE),
    ask_play(msg.LEAD, Rule.WINNER, "HA", msg.LEAD_TASK),
    *in_turn(1, "H6 / H3 / H5"),
    ask_play(msg.GIVE_WAY, Rule.TURN, "H4", msg.GIVE_WAY_TASK),
    *in_turn(1, "HK / H7 / H10"),
    Say(msg.TOGETHER, Rule.POINTS),
    *in_turn(1, "DQ / D3 / D5"),
    ask_play(msg.FOLLOW, Rule.FOLLOW_SUIT, "D6", msg.FOLLOW_TASK),
    *in_turn(1, "C3 / CA / C6"),
    ask_play(msg.RUFF, Rule.RUFF, "S4", msg.RUFF_TASK, msg.RUFF_ASIDE),
    ask_play(msg.TWO, Rule.TRUMPS, "H2", msg.TWO_TASK, msg.TWO_ASIDE),
    *in_turn(1, "C2 / S8 / S6"),
    Say(msg.LADDER, Rule.TRUMPS),
    hurry(
        (0, "S2 / S3 / S5 / SJ"),
        (0, "LJ / S10 / SK / D2"),
        (0, "S7 / D4 / H8 / C7"),
        (0, "S9 / C8 / C9 / D7"),
        (0, "SQ / D8 / D9 / HJ"),
        (0, "SA / H9 / HQ / CJ"),
    ),
    ask_play(msg.GUARD, Rule.LAST_TRICK, "BJ", msg.LAST_TASK),
    *in_turn(1, "CQ / DA / DJ"),
    Say(msg.MADE, Rule.LINE),
)

_DEFENDING_DEAL = Deal(
    hands=(
        "BJ H8 H6 H4 H3 SK S4 C9 C6 C4 D8 D6",
        "C2 H5 SA S9 S7 S6 CQ CJ C7 DA D9 D7",
        "D2 HJ H10 SQ SJ S5 C10 C8 C3 DQ DJ D5",
        "LJ H2 S2 HA HK H7 S10 S8 CA D10 D4 D3",
    ),
    kitty="HQ H9 S3 CK C5 DK",
)
_DEFENDING: Sequence[Beat] = (
    Move(3, Bid("bid", 60)),
    Ask(msg.PASS, Rule.AUCTION, Pass(), msg.PASS_TASK),
    Move(1, Pass()),
    Move(2, Pass()),
    Say(msg.SHOWN, Rule.SHOW_KITTY),
    Move(3, Give("bury", "S10 CK C5 DK D10 D3")),
    Move(3, NameTrump("trump", "H")),
    Say(msg.PARTNERS, Rule.LINE),
    hurry((3, "CA / C4 / C7 / C3"), (3, "D4 / D6 / DA / D5")),
    *in_turn(1, "SA / S5 / S3"),
    ask_play(msg.FEED, Rule.POINTS, "SK", msg.FEED_TASK, msg.FEED_ASIDE),
    hurry((1, "D9 / DQ / H7 / D8")),
    *in_turn(3, "H2"),
    ask_play(msg.DUCK, Rule.FOLLOW_SUIT, "H3", msg.DUCK_TASK, msg.DUCK_ASIDE),
    *in_turn(1, "H5 / HJ"),
    hurry((3, "S8 / S4 / S6 / SQ")),
    *in_turn(2, "DJ / H9"),
    ask_play(msg.DISCARD, Rule.RUFF, "C6", msg.DISCARD_TASK, msg.DISCARD_ASIDE),
    *in_turn(1, "D7"),
    hurry((3, "HQ / H4 / C2 / H10"), (1, "CQ / C8 / HK / C9"), (3, "S2 / H6 / S7 / D2")),
    *in_turn(3, "HA"),
    ask_play(msg.KEEP, Rule.LAST_TRICK, "H8", msg.KEEP_TASK, msg.KEEP_ASIDE),
    *in_turn(1, "S9 / SJ"),
    *in_turn(3, "LJ"),
    ask_play(msg.DIG, Rule.LAST_TRICK, "BJ", msg.LAST_TASK),
    *in_turn(1, "CJ / C10"),
    Say(msg.SET, Rule.LAST_TRICK),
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
