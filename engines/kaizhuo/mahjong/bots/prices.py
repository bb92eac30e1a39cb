"""What wins and losses come to for one seat, by the engine's own scoring."""

from dataclasses import replace
from functools import cache

from kaizhuo.mahjong.bots.position import Position
from kaizhuo.mahjong.bots.shapes import KIND_BITS, next_copies, shape_of
from kaizhuo.mahjong.goals import Bits, pack, unpack
from kaizhuo.mahjong.rules import COPIES, SETS_TO_WIN
from kaizhuo.mahjong.style import STYLE
from kaizhuo.tiles.bots.position import Opponent
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.payments import pay
from kaizhuo.tiles.pieces import BLACK, ENDS, KINDS
from kaizhuo.tiles.rules import Event
from kaizhuo.tiles.scoring import best_reading, total

_ENDS = pack(ENDS * COPIES)
_BLACK = pack(BLACK * COPIES)
_HIDDEN_TAI = 1
"""About what an opponent's unseen tiles add to the 台 that its sets show."""


class Prices:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._rules = position.view.rules
        match = position.view.match
        # With no stakes, a bot still plays to win.
        self._match = match if match.base or match.per_tai else replace(match, base=1)
        self._tai: dict[tuple[object, ...], int] = {}
        self.income = cache(self._income)
        self.plain_win = self._match.base + self._match.per_tai
        """The price of one 台 from a discard: the scale for what counts as a small difference."""

    def tai(self, sets: Hand, tiles: Bits, self_drawn: bool, *events: Event) -> int:
        """Of a win with the declared sets of `sets` and these concealed tiles, before the cap."""
        whole = tiles
        for tile in "".join(sets.declared):
            whole |= next_copies(whole) & KIND_BITS[KINDS.index(tile)]
        # Hands that agree in all this meet the same patterns, and scoring one is slow.
        alike = (
            *(len(sets.melds), len(sets.concealed_kongs), self_drawn, events),
            *(shape_of(tiles), shape_of(whole)),
            *(not whole & _ENDS, not whole & ~_ENDS, not whole & _BLACK, not whole & ~_BLACK),
        )
        if alike not in self._tai:
            hand = replace(sets, tiles=unpack(tiles))
            self._tai[alike] = total(best_reading(STYLE, hand, self_drawn, self._rules, events)[1])
        return self._tai[alike]

    def tai_now(self) -> int:
        """Of the win that is open to the seat."""
        position = self._position
        tiles = pack(position.hand.tiles + position.offered)
        return self.tai(position.hand, tiles, not position.offered, *position.events)

    def _income(self, tai: int, self_drawn: bool) -> float:
        """From a discard, the mean over the three who might make it."""
        payers = [None] if self_drawn else [each.seat for each in self._position.opponents]
        return sum(self.payment(tai, self._position.seat, each) for each in payers) / len(payers)

    def payment(self, tai: int, winner: int, discarder: int | None) -> int:
        """This seat's side of a win."""
        win = self._match.win(winner, discarder)
        return pay(tai, win, self._rules).payments[self._position.seat]

    def plain_tai(self, claimed: int, self_drawn: bool) -> int:
        """What a hand earns by the number of its claimed sets alone."""
        table = self._rules.tai
        if claimed == SETS_TO_WIN:
            return (
                table["half_claimed"] + table["self_draw"] if self_drawn else table["all_claimed"]
            )
        apart = table["concealed"] * (not claimed) + table["self_draw"] * self_drawn
        return (table["concealed_self_draw"] if self_drawn and not claimed else 0) or apart

    def cost(self, winner: Opponent, self_drawn: bool) -> int:
        """What this seat can expect to pay for an opponent's self-draw, or for dealing in."""
        tai = self.plain_tai(winner.claimed, self_drawn) + _HIDDEN_TAI
        return -self.payment(tai, winner.seat, None if self_drawn else self._position.seat)
