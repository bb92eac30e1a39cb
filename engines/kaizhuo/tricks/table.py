"""The rules of play: what a hand owes a trick, what wins it, and whose turn is next.

The referee and the bots' play-outs both run on it, so it works on bits and checks nothing.
It also keeps what the whole table can remember of the play.
"""

from kaizhuo.tricks.bits import FIRST_PACK, layout_for, pack_mask, pairs_of
from kaizhuo.tricks.cards import SEATS
from kaizhuo.tricks.rules import TrickRules
from kaizhuo.tricks.scoring import Finish, LastTrick
from kaizhuo.tricks.shapes import BOMB_SIZE, Shape, throw_shape
from kaizhuo.tricks.throws import what_stands


class Table:
    __slots__ = (
        "armed", "beaters", "best", "bomb", "declarer", "given", "hands", "kitty", "lacks",
        "layout", "leader", "live", "owed", "pairs", "pile", "rules", "seat", "size", "suit",
        "taken", "thrown", "turn", "unpaired", "winner",
    )  # fmt: skip

    def __init__(self, rules: TrickRules, trump: str, declarer: int) -> None:
        self.rules, self.layout, self.declarer = (
            rules,
            layout_for(rules.pack.ladder(trump)),
            declarer,
        )
        self.hands, self.kitty = [0] * SEATS, 0
        self.armed = [0] * SEATS
        """Each hand's cards that are part of a bomb."""
        self.live = pack_mask(rules.pack, trump)
        """The cards not yet played, the kitty's included."""
        self.lacks = [0] * SEATS
        """The suits that each seat has shown itself to be out of."""
        self.unpaired = [0] * SEATS
        """The suits in which each seat has shown that it has no pair."""
        self.taken = 0
        """The defenders' tricks."""
        self.seat = self.leader = self.winner = declarer
        self.turn = 0
        """How many have played to this trick. It stays at four during 补垫."""
        self.suit = self.size = self.pairs = self.pile = 0
        self.best = self.beaters = 0
        """The winning play, and the cards that could top a plain play that beats it."""
        self.bomb: Shape | None = None
        self.thrown = False
        self.given = [0] * SEATS
        self.owed = 0
        """How many cards the seat must add (补垫)."""

    def dealt(self, hands: list[int], kitty: int) -> "Table":
        """A copy with these cards in the hands."""
        twin = self.copy()
        twin.hands, twin.kitty = hands, kitty
        if self.rules.bombs:
            twin.armed = [hand and self.layout.bomb_cards(hand) for hand in hands]
        return twin

    def copy(self) -> "Table":
        twin = Table.__new__(Table)
        twin.rules, twin.layout, twin.declarer = self.rules, self.layout, self.declarer
        twin.hands, twin.armed, twin.given = self.hands[:], self.armed[:], self.given[:]
        twin.lacks, twin.unpaired = self.lacks[:], self.unpaired[:]
        twin.kitty, twin.live, twin.taken = self.kitty, self.live, self.taken
        twin.seat, twin.leader, twin.winner = self.seat, self.leader, self.winner
        twin.turn, twin.suit, twin.size = self.turn, self.suit, self.size
        twin.pairs, twin.pile, twin.owed = self.pairs, self.pile, self.owed
        twin.best, twin.beaters, twin.bomb = self.best, self.beaters, self.bomb
        twin.thrown = self.thrown
        return twin

    def unseen(self) -> int:
        """The cards that the seat to play has not seen."""
        unseen = self.live ^ self.hands[self.seat]
        return unseen ^ self.kitty if self.seat == self.declarer else unseen

    def outcome(self, bid: int) -> Finish:
        taken, kitty = map(self.layout.points, (self.taken, self.kitty))
        return Finish(bid, taken, bool(self.taken), kitty, *self.last_trick(self.declarer))

    def last_trick(self, declarer: int) -> tuple[LastTrick, int]:
        """What a defender won it with, and how many trumps were in that play."""
        if self.winner == declarer:
            return "declarer", 0
        trumps = (self.best & self.layout.trumps).bit_count()
        if not self.bomb:
            return "plain", trumps
        return "chain" if self.bomb.kind == "chain" else "bomb", trumps

    def duty(self, hand: int) -> tuple[int, int, tuple[int, ...]]:
        """The cards to give first, the pairs owed among them, and the tractors of which one is."""
        held = hand & self.suit
        if self.turn == 4 or (held and not self.pairs):
            return held, 0, ()
        if not held:
            return hand & self.layout.trumps if self.rules.must_trump else 0, 0, ()
        mine = held & held >> 1 & FIRST_PACK
        pairs = min(self.pairs, mine.bit_count())
        in_reach = 1 < pairs == self.pairs and not self.thrown
        return held, pairs, self.layout.runs(mine, pairs) if in_reach else ()

    def may_bomb(self, hand: int) -> bool:
        return self.rules.bombs and bool(not self.turn or self.bomb or not hand & self.suit)

    def shape_of(self, cards: int) -> Shape | None:
        """What `cards` would count as, played now."""
        layout = self.layout
        shape = self.as_bomb(cards) or layout.shape(cards)[1]
        if shape or self.turn or not self.rules.may_throw:
            return shape
        return throw_shape(layout.cards(cards), layout.ladder)

    def is_throw(self, cards: int) -> bool:
        """Of a lead."""
        several = cards & (cards - 1) and cards != 3 * (cards & -cards & FIRST_PACK)
        return bool(several and self.rules.may_throw and not self.layout.shape(cards)[1])

    def what_stands(self, cards: int) -> int:
        """What the seat plays if it offers `cards`: the referee cuts down a throw that fails."""
        if self.turn or not self.is_throw(cards):
            return cards
        layout = self.layout
        others = [layout.cards(hand & layout.trumps) for hand in self.hands if not hand & cards]
        return layout.pick(what_stands(layout.cards(cards), others, layout.ladder), cards)

    def put(self, cards: int) -> None:
        """The seat whose turn it is plays, or adds, `cards`."""
        seat, turn = self.seat, self.turn
        self.hands[seat] ^= cards
        self.live ^= cards
        self.given[seat] = cards if turn < 4 else cards | self.given[seat]
        if cards & self.armed[seat]:
            self.armed[seat] = self.layout.bomb_cards(self.armed[seat] & ~cards)
        if not turn:
            self._lead(cards)
            return
        self.pile |= cards
        if turn == 4:
            if cards & ~self.suit:
                self.lacks[seat] |= self.suit
            self._call_for_more()
            return
        if cards & (cards - 1):
            self._follow_with_several(cards)
        else:
            if not cards & self.suit:
                self._note_void(cards)
            if cards & self.beaters:
                self.winner, self.best = seat, cards
                self.beaters = self.layout.beaters_at[cards.bit_length()]
        if turn < 3:
            self.turn, self.seat = turn + 1, (seat + 1) & 3
        elif self.bomb:
            self._call_for_more()
        else:
            self._gather()

    def _lead(self, cards: int) -> None:
        layout, seat, size = self.layout, self.seat, cards.bit_count()
        self.leader = self.winner = seat
        self.best = self.pile = cards
        self.size, self.turn, self.seat = size, 1, (seat + 1) & 3
        self.bomb = layout.shape(cards)[0] if size >= BOMB_SIZE and self.rules.bombs else None
        self.thrown = size > 1 and self.is_throw(cards)
        if self.bomb:
            self.suit, self.pairs, self.beaters = layout.trumps, 0, 0
        elif self.thrown:
            self.suit, self.pairs, self.beaters = layout.trumps, pairs_of(cards).bit_count(), 0
        else:
            top = cards.bit_length()
            self.suit, self.beaters = layout.suit_at[top], layout.beaters_at[top]
            self.pairs = size >> 1

    def _follow_with_several(self, cards: int) -> None:
        seat, size = self.seat, cards.bit_count()
        if size >= BOMB_SIZE and (bomb := self.as_bomb(cards)):
            if not self.bomb:
                self.lacks[seat] |= self.suit
            self.winner, self.best, self.bomb, self.beaters = seat, cards, bomb, 0
            return
        if cards & ~self.suit:
            self._note_void(cards)
        pairs = cards & cards >> 1 & FIRST_PACK
        if (pairs & self.suit).bit_count() < self.pairs:
            self.unpaired[seat] |= self.suit
        top = cards.bit_length()
        beats = 3 * pairs == cards and self.beaters >> top - 1 & 1
        if beats and (size == 2 or self.layout.shape(cards)[1]):
            self.winner, self.best, self.beaters = seat, cards, self.layout.beaters_at[top]

    def as_bomb(self, cards: int) -> Shape | None:
        """The bomb that `cards` would count as in this trick, from a player who may bomb."""
        if not self.rules.bombs:
            return None
        # Working out a shape is slow, and most sets are plainly not of one rank.
        if cards & ~self.layout.rank_at[cards.bit_length()] and cards.bit_count() < 2 * BOMB_SIZE:
            return None
        bomb = self.layout.shape(cards)[0]
        if not bomb or not self.turn:
            return bomb
        # A card of the led suit shows that its player was not void.
        return bomb if (bomb.beats(self.bomb) if self.bomb else not cards & self.suit) else None

    def _note_void(self, cards: int) -> None:
        trumps = self.layout.trumps
        self.lacks[self.seat] |= self.suit
        if self.rules.must_trump and cards & ~trumps and not cards & self.suit:
            self.lacks[self.seat] |= trumps

    def _call_for_more(self) -> None:
        sizes = [cards.bit_count() for cards in self.given]
        most = max(sizes)
        for place in range(SEATS):
            seat = (self.leader + place) & 3
            if sizes[seat] < most:
                self.seat, self.turn, self.owed = seat, 4, most - sizes[seat]
                return
        self._gather()

    def _gather(self) -> None:
        if self.winner != self.declarer:
            self.taken |= self.pile
        self.seat, self.turn = self.winner, 0
