"""What bids and plays suggest about a hand, short of proof: someone who gave a 10 to a lost trick
probably had no blank card to give. A game's `learned` says how much each clue counts.
"""

from collections import defaultdict

from kaizhuo.tricks.bits import FIRST_PACK, Layout, pairs_of
from kaizhuo.tricks.bots.recall import recall
from kaizhuo.tricks.cards import JOKERS, SEATS
from kaizhuo.tricks.table import Table
from kaizhuo.tricks.view import SeatView

Clues = dict[str, int]
"""The cards that each clue is about."""

_LOW_BIDS = 2


def clues_in(view: SeatView) -> list[Clues]:
    """For each seat and then the kitty, named with the holder's role."""
    found: list[Clues] = [defaultdict(int) for _ in range(SEATS + 1)]

    def watch(table: Table, cards: int) -> None:
        before = table.copy()
        table.put(cards)
        if not before.turn:
            seen = _of_lead(before, cards)
        elif before.turn < SEATS and not table.bomb:
            seen = _of_follow(before, cards, wins=table.winner == before.seat)
        else:
            return
        for name, about in seen.items():
            found[before.seat][name] |= about

    layout = recall(view, watch).layout
    for seat, name in _speeches(view).items():
        found[seat][name] = layout.standing
    roles = ["declarer" if seat == view.declarer else "defender" for seat in range(SEATS)]
    return [
        {f"{role}: {name}": about for name, about in (_kinds(layout) | clues).items()}
        for role, clues in zip([*roles, "kitty"], found, strict=True)
    ]


def _kinds(layout: Layout) -> Clues:
    return {
        "trumps": layout.trumps,
        "standing trumps": layout.standing,
        "jokers": 3 * layout.mask(JOKERS),
        "aces": layout.aces,
        "side points": layout.counters & ~layout.trumps,
    }


def _speeches(view: SeatView) -> dict[int, str]:
    said: dict[int, str] = {}
    depth = 0
    for speech in view.auction:
        if speech.bid:
            depth = view.rules.bids.index(speech.bid) + 1
            said[speech.seat] = "bid far" if depth > _LOW_BIDS else "bid"
        else:
            said.setdefault(speech.seat, "passed late" if depth > _LOW_BIDS else "passed")
    return said


def _twins(cards: int) -> int:
    return 3 * ((cards | cards >> 1) & FIRST_PACK)


def _of_lead(table: Table, cards: int) -> Clues:
    layout, top = table.layout, cards.bit_length()
    if cards.bit_count() > 1:
        return {"over a pair led": layout.above_at[top]} if cards.bit_count() == 2 else {}
    suit = "trumps led" if cards & layout.trumps else "suit led"
    clues = {"twin of a lead": _twins(cards), suit: layout.suit_at[top]}
    if cards & layout.trumps or table.live & layout.above_at[top]:
        tops = (layout.level_at[(table.live & side).bit_length()] for side in layout.sides)
        clues["top cards not led"] = sum(tops)
    return clues


def _of_follow(table: Table, cards: int, wins: bool) -> Clues:
    layout, seat = table.layout, table.seat
    if not (loose := cards ^ 3 * pairs_of(cards)):
        return {}
    top = (loose & ~table.suit or loose).bit_length()
    suit = layout.suit_at[top]
    lower = suit & ~layout.above_at[top] & ~layout.level_at[top] & ~layout.counters
    clues = {"twin of a follow": _twins(loose)}
    last = table.turn == SEATS - 1
    if wins:
        return clues | {"cheaper wins" if last else "under a win": lower & table.beaters}
    pool = suit if suit in (table.suit, layout.trumps) else ~layout.trumps
    ours = (table.winner == table.declarer) == (seat == table.declarer)
    if loose & layout.counters:
        if not ours:
            sure = last or seat == table.declarer or not table.live & table.beaters
            clues["blanks kept" if sure else "blanks kept in hope"] = pool & layout.small
    else:
        clues["lower cards"] = lower
        if ours and (table.declarer - table.leader) % SEATS < table.turn:
            clues["points kept"] = pool & layout.counters
    if not ours and table.size == 1:
        rich = " with points" if table.pile & layout.counters else ""
        name, means = ("win", suit) if suit == table.suit else ("ruff", layout.trumps)
        clues[f"{name} declined{rich}"] = table.beaters & means
    if pool != suit:
        clues["suit discarded"] = suit
    return clues
