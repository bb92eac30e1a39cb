"""Dealing the cards that a seat has not seen, in ways that fit all that it has."""

from collections import Counter
from collections.abc import Callable, Mapping
from operator import add, mul
from random import Random
from typing import NamedTuple

from kaizhuo.core.errors import Impossible
from kaizhuo.tricks.bits import FIRST_PACK, each_bit, pairs_of
from kaizhuo.tricks.bots import messages as msg
from kaizhuo.tricks.bots.clues import clues_in
from kaizhuo.tricks.cards import SEATS, Cards
from kaizhuo.tricks.rules import Anchor
from kaizhuo.tricks.shapes import pairs_in, runs_in
from kaizhuo.tricks.table import Table
from kaizhuo.tricks.view import SeatView, TrickView

_KITTY = SEATS
_HOLDERS = range(SEATS + 1)
_BALANCINGS = 6
_MOST_TRIES = 30
_ORTHODOX = 0.8
"""The share of deals in which the declarer has buried as level 2 would."""


class Habits(NamedTuple):
    """What a game's players are like."""

    clues: Mapping[str, float]
    """How much likelier each of `clues` makes its holder to have a card."""
    bury: Callable[[int, int], int]
    """Level 2's kitty from these cards, of which those are known not to have stayed in hand."""


class Sampler:
    def __init__(self, view: SeatView, table: Table, habits: Habits) -> None:
        self.habits = habits
        self.table, layout, unseen = table, table.layout, table.unseen()
        self.room = [*view.counts, 0 if table.kitty else view.kitty_size]
        self.room[table.seat] = 0
        if sum(self.room) != unseen.bit_count():
            raise Impossible(msg.BAD_VIEW(), Anchor.DECK)
        self.barred, self.unpaired = [*table.lacks, 0], [*table.unpaired, 0]
        unclaimed = unseen
        for seat, shown in _still_held(view).items():
            held = layout.pick(shown, unclaimed)
            unclaimed &= ~held
            # After a change of trump, the declarer may have buried the card that was shown.
            reburied = seat == view.declarer and view.trump != view.showings[0].trump
            for holder in _HOLDERS:
                if holder != seat and not (reburied and holder == _KITTY):
                    self.barred[holder] |= held
        for seat in range(SEATS):
            if seat != view.declarer:
                self.barred[seat] |= layout.mask(view.shown_kitty)
        self.no_tractors: list[tuple[int, int, int, Cards]] = []
        self._note_short_follows(view)
        self._note_throws(view)
        self.clues = clues_in(view)
        self.chances = self._chances(unseen)
        self.places = self._places()

    def _note_short_follows(self, view: SeatView) -> None:
        """A pair or tractor that a seat did not have then, it cannot have played half of since."""
        layout = self.table.layout
        since: list[Cards] = [()] * SEATS
        for trick in reversed(_tricks(view)):
            for play in trick.plays:
                since[play.seat] += play.cards + play.added
                lead, suit = trick.plays[0], trick.suit or ""
                if lead.kind not in ("pair", "tractor", "throw") or play.kind in ("bomb", "chain"):
                    continue
                given = layout.ladder.of_suit(since[play.seat], suit)
                pairs = len(pairs_in(lead.cards))
                if len(pairs_in(layout.ladder.of_suit(play.cards, suit))) < pairs:
                    self.barred[play.seat] |= 3 * layout.mask(set(given))
                elif play.kind is None and lead.kind == "tractor":
                    self.no_tractors.append((play.seat, layout.suits[suit], pairs, given))

    def _note_throws(self, view: SeatView) -> None:
        """Nobody else holds a trump above a loose card of a throw that stood."""
        layout = self.table.layout
        for lead in (play for play in view.plays if play.kind == "throw"):
            cards = layout.mask(lead.cards)
            loose = cards ^ 3 * pairs_of(cards)
            for seat in range(SEATS):
                if seat != lead.seat:
                    self.barred[seat] |= layout.above_at[(loose & -loose).bit_length()]

    def _chances(self, unseen: int) -> dict[int, list[float]]:
        """That each card is with each holder: the clues' odds, scaled until the hands fill."""
        odds = {card: [0.0 for _ in _HOLDERS] for card in reversed(each_bit(unseen))}
        for holder, clues in enumerate(self.clues):
            possible = unseen & ~self.barred[holder] if self.room[holder] else 0
            for card in each_bit(possible):
                odds[card][holder] = self.room[holder]
            for name, about in clues.items():
                for card in each_bit(about & possible):
                    odds[card][holder] *= self.habits.clues.get(name, 1)
        rows = list(odds.values())
        if not all(map(any, rows)):
            raise Impossible(msg.BAD_VIEW(), Anchor.DECK)
        scales = [1.0 for _ in _HOLDERS]
        for _ in range(_BALANCINGS if rows else 0):
            rows = [list(map(mul, row, scales)) for row in rows]
            rows = [[each / total for each in row] for row in rows for total in [sum(row)]]
            held = map(sum, zip(*rows, strict=True))
            scales = [room / (cards or 1) for room, cards in zip(self.room, held, strict=True)]
        return dict(zip(odds, rows, strict=True))

    def _places(self) -> dict[int, list[tuple[int, float]]]:
        """In the order of dealing, those with the fewest places first.

        A weight is the card's share of what its holder should still get, to be multiplied by
        the room that is in fact left.
        """
        order = sorted(self.chances, key=lambda card: sum(map(bool, self.chances[card])))
        to_come, places = [0.0 for _ in _HOLDERS], []
        for card in reversed(order):
            chances = self.chances[card]
            to_come = list(map(add, to_come, chances))
            places.append((card, [(h, chances[h] / to_come[h]) for h in _HOLDERS if chances[h]]))
        return dict(reversed(places))

    def deal(self, rng: Random) -> Table:
        for _ in range(_MOST_TRIES):
            piles = self._piles(rng)
            if not self._has_denied_tractor(piles):
                break
        table = self.table
        piles[table.seat] = table.hands[table.seat]
        return table.dealt(piles[:SEATS], table.kitty or piles[_KITTY])

    def _has_denied_tractor(self, piles: list[int]) -> bool:
        layout = self.table.layout
        return any(
            runs_in(layout.cards(piles[seat] & suit) + given, pairs, layout.ladder)
            for seat, suit, pairs, given in self.no_tractors
        )

    def _piles(self, rng: Random) -> list[int]:
        piles, room, unpaired, draw = [0 for _ in _HOLDERS], self.room[:], self.unpaired, rng.random
        for card, places in self.places.items():
            total, chosen = 0.0, -1
            for holder, weight in places:
                if room[holder] and not (card & unpaired[holder] and piles[holder] & _twin(card)):
                    weight *= room[holder]
                    total += weight
                    if chosen < 0 or draw() * total < weight:
                        chosen = holder
            if chosen >= 0:
                piles[chosen] |= card
                room[chosen] -= 1
            elif not self._squeeze(card, piles, room, set(), rng):
                raise Impossible(msg.BAD_VIEW(), Anchor.DECK)
        if piles[_KITTY] and draw() < _ORTHODOX:
            self._bury_again(piles)
        return piles

    def _squeeze(
        self, card: int, piles: list[int], room: list[int], tried: set[int], rng: Random
    ) -> bool:
        """Place a card by moving others on, which always works if any deal fits."""
        for holder, _ in sorted(self.places[card], key=lambda place: -place[1]):
            if holder in tried or (card & self.unpaired[holder] and piles[holder] & _twin(card)):
                continue
            tried.add(holder)
            if room[holder]:
                piles[holder] |= card
                room[holder] -= 1
                return True
            held = each_bit(piles[holder])
            for other in rng.sample(held, len(held)):
                if self._squeeze(other, piles, room, tried, rng):
                    piles[holder] ^= other | card
                    return True
        return False

    def _bury_again(self, piles: list[int]) -> None:
        """A declarer's voids are no accident, so let it choose the kitty from its cards."""
        declarer = self.table.declarer
        cards = piles[declarer] | piles[_KITTY]
        kitty = self.habits.bury(cards, cards & self.barred[declarer])
        hand = cards ^ kitty
        if not pairs_of(hand) & self.unpaired[declarer] and not kitty & self.barred[_KITTY]:
            piles[declarer], piles[_KITTY] = hand, kitty


def _twin(card: int) -> int:
    return card << 1 if card & FIRST_PACK else card >> 1


def _tricks(view: SeatView) -> tuple[TrickView, ...]:
    return (*view.tricks, view.trick) if view.trick else view.tricks


def _still_held(view: SeatView) -> dict[int, Cards]:
    """What other seats showed, for trump or in a throw that failed, and have not played since."""
    held = [Counter[str]() for _ in range(SEATS)]
    for showing in view.showings:
        held[showing.seat] |= Counter(showing.cards)
    for trick in _tricks(view):
        for play in trick.plays:
            held[play.seat] -= Counter(play.cards + play.added)
        if trick.returned:
            held[trick.plays[0].seat] |= Counter(trick.returned)
    return {seat: tuple(held[seat].elements()) for seat in range(SEATS) if seat != view.seat}
