"""The `mahjong.*` calls (docs/dev/mahjong.md)."""

from typing import Annotated, NotRequired, TypedDict

from kaizhuo.core.text import Text
from kaizhuo.mahjong import analysis, hands, payments, scoring
from kaizhuo.mahjong import messages as msg
from kaizhuo.mahjong.bots import coach
from kaizhuo.mahjong.chance import EXACT_DRAWS, MAX_DRAWS
from kaizhuo.mahjong.notation import mixed_run_query, querying_mixed_run, read_tiles
from kaizhuo.mahjong.payments import BASE, PER_TAI, Win, check_range
from kaizhuo.mahjong.rules import DEFAULTS, MAX_TAI, Rules
from kaizhuo.mahjong.tiles import check_copies, sort

Tiles = Annotated[str, msg.HAND]
Melds = Annotated[tuple[str, ...], msg.MELDS]
Kongs = Annotated[tuple[str, ...], msg.CONCEALED_KONGS]
Seen = Annotated[str, msg.SEEN]
Winner = Annotated[int, msg.WINNER]
Discarder = Annotated[int | None, msg.DISCARDER]
Dealer = Annotated[int, msg.DEALER]
Streak = Annotated[int, msg.STREAK]
Base = Annotated[int, msg.BASE]
PerTai = Annotated[int, msg.PER_TAI]


class Waits(TypedDict):
    waits: list[str]
    hint: NotRequired[Text]


def waits(
    hand: Tiles, melds: Melds = (), concealed_kongs: Kongs = (), rules: Rules = DEFAULTS
) -> Waits:
    held = hands.read_hand(hand, melds, concealed_kongs)
    hands.check_size(held, 1)
    found = hands.waits(held, rules)
    query = None if found else mixed_run_query(hand)
    return {"waits": found} if query is None else {"waits": found, "hint": query}


def score(
    hand: Tiles,
    winner: Winner,
    dealer: Dealer,
    melds: Melds = (),
    concealed_kongs: Kongs = (),
    discarder: Discarder = None,
    streak: Streak = 0,
    base: Base = BASE,
    per_tai: PerTai = PER_TAI,
    events: tuple[scoring.Event, ...] = (),
    extras: tuple[str, ...] = (),
    rules: Rules = DEFAULTS,
) -> scoring.Score:
    held = hands.read_hand(hand, melds, concealed_kongs)
    win = Win(winner, discarder, dealer, streak, base, per_tai)
    with querying_mixed_run(hand):
        return scoring.score(held, win, rules, events, extras)


def pay(
    tai: Annotated[int, msg.TAI],
    winner: Winner,
    dealer: Dealer,
    discarder: Discarder = None,
    streak: Streak = 0,
    base: Base = BASE,
    per_tai: PerTai = PER_TAI,
    rules: Rules = DEFAULTS,
) -> payments.Payment:
    check_range(msg.TAI, tai, MAX_TAI)
    payments.check_count(tai, discarder is None, rules)
    return payments.pay(tai, Win(winner, discarder, dealer, streak, base, per_tai), rules)


def minimum(
    base: Base, per_tai: PerTai, streak: Streak = 0, rules: Rules = DEFAULTS
) -> payments.Minimum:
    return payments.minimum(base, per_tai, streak, rules)


def analyse(
    hand: Tiles,
    melds: Melds = (),
    concealed_kongs: Kongs = (),
    seen: Seen = "",
    rules: Rules = DEFAULTS,
) -> analysis.Analysis:
    return analysis.analyse(hands.read_hand(hand, melds, concealed_kongs), read_tiles(seen), rules)


def chance(
    hand: Tiles,
    melds: Melds = (),
    concealed_kongs: Kongs = (),
    seen: Seen = "",
    draws: Annotated[int, msg.DRAWS] = EXACT_DRAWS,
    rules: Rules = DEFAULTS,
) -> analysis.Chances:
    check_range(msg.DRAWS, draws, MAX_DRAWS, low=1)
    held = hands.read_hand(hand, melds, concealed_kongs)
    return analysis.chances(held, read_tiles(seen), draws, rules)


class Pasted(TypedDict):
    tiles: str
    hint: Text | None


def read(text: Tiles, rules: Rules = DEFAULTS) -> Pasted:
    """Pasted text as tiles."""
    tiles = sort(read_tiles(text))
    check_copies(tiles)
    return {"tiles": tiles, "hint": mixed_run_query(text)}


CALLS = {
    "mahjong.waits": waits,
    "mahjong.score": score,
    "mahjong.pay": pay,
    "mahjong.minimum": minimum,
    "mahjong.analyse": analyse,
    "mahjong.chance": chance,
    "mahjong.read": read,
    "mahjong.hint": coach.hint,
    "mahjong.weigh": coach.weigh,
}
