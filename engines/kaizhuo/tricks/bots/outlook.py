"""What a seat can work out from the cards that it has seen."""

from collections import Counter
from math import prod

from kaizhuo.tricks.cards import NO_TRUMP, SEATS, TRUMPS, Cards
from kaizhuo.tricks.legal import Duty
from kaizhuo.tricks.shapes import Shape, runs_in
from kaizhuo.tricks.state import after
from kaizhuo.tricks.trick import Trick
from kaizhuo.tricks.view import SeatView, TrickView

_BURIED_VOID = 0.3
"""The chance that the declarer has buried a suit that nobody has led yet."""


class Outlook:
    def __init__(self, view: SeatView, seat: int, on_table: TrickView) -> None:
        self.seat, self.declarer, self.hand = seat, view.declarer, view.cards
        self.ladder = view.ladder
        self.trick = Trick.empty(view.rules, view.trump or NO_TRUMP)
        for played in on_table.plays:
            self.trick = self.trick.after(played.cards)
        self.leader = on_table.plays[0].seat if on_table.plays else seat
        self.voids: set[tuple[int, str]] = {(each, TRUMPS) for each in view.reported}
        self.suits_led = {trick.suit for trick in view.tricks}
        unseen = Counter(view.rules.pack.cards)
        unseen.subtract(self.hand + view.kitty)
        for trick in (*view.tricks, on_table):
            self._note_voids(trick, view.rules.must_trump)
            for played in trick.plays:
                unseen.subtract(played.cards + played.added)
        self.unseen = self.ladder.by_suit(unseen.elements())
        # The chance that a given unseen card is in a given other hand.
        self.share = min(1 / 3, len(self.hand) / max(1, unseen.total()))

    def _note_voids(self, trick: TrickView, must_trump: bool) -> None:
        for played in trick.plays[1:]:
            if trick.suit is None or played.kind in ("bomb", "chain"):
                continue
            suits = {self.ladder.suit[card] for card in played.cards}
            if suits != {trick.suit}:
                self.voids.add((played.seat, trick.suit))
            if must_trump and trick.suit not in suits and suits != {TRUMPS}:
                self.voids.add((played.seat, TRUMPS))

    def is_friend(self, seat: int) -> bool:
        return (seat == self.declarer) == (self.seat == self.declarer)

    def contenders(self, duty: Duty) -> list[Cards]:
        """The legal plays of the lead's own shape."""
        led = self.trick.lead
        if led.is_bomb or led.kind == "throw":
            return []
        held = duty.held or self.ladder.of_suit(self.hand, TRUMPS)
        return runs_in(held, led.pairs, self.ladder) if led.pairs else [(card,) for card in held]

    def void_chance(self, seat: int, suit: str) -> float:
        if (seat, suit) in self.voids:
            return 1
        chance = (1 - self.share) ** len(self.unseen.get(suit, ()))
        if seat == self.declarer and suit != TRUMPS:
            return max(chance, _BURIED_VOID * (1 if suit not in self.suits_led else 1.5))
        return chance

    def _higher_chance(self, seat: int, suit: str, best: Shape) -> float:
        """That a seat holds a play in `suit` which beats `best`."""
        if (seat, suit) in self.voids or suit not in (best.suit, TRUMPS):
            return 0
        unseen = self.unseen.get(suit, ())
        plays = runs_in(unseen, best.pairs, self.ladder) if best.pairs else [(c,) for c in unseen]
        higher = sum(suit != best.suit or self.ladder.step[cards[0]] > best.top for cards in plays)
        share = self.share * (1.5 if seat == self.declarer and suit == TRUMPS else 1)
        return 1 - (1 - share**best.size) ** higher

    def _beat_chance(self, seat: int, trick: Trick) -> float:
        if trick.best.is_bomb:
            return 0.15
        if trick.best.kind == "throw":
            return 0
        led = trick.lead.suit
        void = self.void_chance(seat, led)
        ruff = self._higher_chance(seat, TRUMPS, trick.best) if led != TRUMPS else 0
        return (1 - void) * self._higher_chance(seat, led, trick.best) + void * ruff

    def win_chance(self, cards: Cards) -> float:
        """That this seat's side takes the trick if it plays `cards`."""
        trick = self.trick.after(cards)
        later = [after(self.leader, index) for index in range(len(trick.plays), SEATS)]
        foes, friends = (
            prod(1 - self._beat_chance(s, trick) for s in later if self.is_friend(s) == side)
            for side in (False, True)
        )
        if self.is_friend(after(self.leader, trick.winner)):
            return foes + (1 - foes) * (1 - friends) / 3
        return (1 - friends) * (1 + foes) / 2
