"""Level 3: the mean score of each action, by looking ahead round the table.

At each turn an opponent may draw a win, or discard what this seat can win on or claim. The seat's
own draws and discards are played out. `reading` gives the chances, and nothing is sampled.
"""

from dataclasses import replace
from functools import cache

from kaizhuo.mahjong32.bots.position import Position
from kaizhuo.mahjong32.bots.reading import ByKind, Reading
from kaizhuo.mahjong32.shapes import SETS, discards, shape, swaps
from kaizhuo.mahjong32.style import STYLE
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.payments import pay
from kaizhuo.tiles.pieces import KINDS, holds, meld_kind, without
from kaizhuo.tiles.scoring import tai_of
from kaizhuo.tiles.state import Action

ROUNDS = 3
"""Few hands last longer than this from any position."""
SETTLED_DANGER = 0.09
"""The chance that a given tile completes an opponent's hand, late in a hand."""
SETTLING = 0.35
"""How much of the way there an opponent comes in each round."""
FROM_THE_HAND = 0.3
"""The share of discards that are not the tile just drawn."""
HIDDEN_TAI = 0.5
"""About what an opponent's patterns add to a plain win."""

Held = tuple[str, str, bool]
"""The concealed tiles, the set laid down if any, and whether 听牌 is declared."""


class Search:
    def __init__(self, position: Position) -> None:
        view = position.view
        self._position, self._rules, self._seats = position, view.rules, view.rules.seats
        # With no stakes, a bot still plays to win.
        staked = view.match.base or view.match.per_tai
        self._match = view.match if staked else replace(view.match, base=1)
        self._ours = position.hand.everything + position.offered
        self._horizon = min(view.left, ROUNDS * self._seats)
        self._claims = {
            tile: (one, without(one, tile))
            for one in SETS
            for tile in one
            if not view.rules.without_move(meld_kind(one))
        }
        self.reading = Reading(position)
        unseen = position.unseen
        self.discarded: ByKind = {
            tile: (1 - FROM_THE_HAND) * share + FROM_THE_HAND * unseen.count(tile) / len(unseen)
            for tile, share in self.reading.drawn.items()
        }
        self.from_turn = cache(self._from_turn)
        self.income = cache(self._income)
        self.payment = cache(self._payment)
        self.table = cache(self._table)
        self.left = cache(self._left)
        self.dangers = cache(self._dangers)
        self.waits = cache(self._waits)
        self.better = cache(self._better)

    def value(self, action: Action) -> float:
        position = self._position
        hand = position.after(action)
        if action.type == "win":
            tai = tai_of(STYLE, hand, not position.offered, self._rules, *position.events)
            return self.payment(tai, position.seat, position.discarder)
        laid = "".join(hand.declared)
        ready = action.type == "ready" or position.view.seats[position.seat].ready
        if made := position.discards(action):
            return max(self._discarding(tile, (x.tiles, laid, ready), 0) for tile, x in made)
        turn = (position.already_played + 1) % self._seats if action.type == "pass" else 0
        return self.from_turn((hand.tiles, laid, ready), turn, 0)

    def danger(self, tile: str) -> float:
        return self.dangers(0)[tile][0]

    def _payment(self, tai: int, winner: int, discarder: int | None) -> float:
        """This seat's side of a win."""
        paid = pay(tai, self._match.win(winner, discarder), self._rules)
        return paid.payments[self._position.seat]

    def _income(self, held: Held, tile: str, turn: int) -> float:
        """For a win on the tile that comes out at this turn; 0 is the seat's own."""
        tiles, laid, ready = held
        hand, seat = Hand(swaps(tiles)[tile], (laid,) if laid else ()), self._position.seat
        tai = tai_of(STYLE, hand, not turn, self._rules) + ready * self._rules.values["ready"]
        return self.payment(tai, seat, (seat + turn) % self._seats if turn else None)

    def _cost(self, turn: int, self_drawn: bool) -> float:
        """Of the win of the opponent who plays at this turn."""
        seat, values = self._position.seat, self._rules.values
        tai = values["win"] * self._rules.plain_win_counts(self_drawn)
        tai += values["self_draw"] * self_drawn
        paid = self.payment(tai, (seat + turn) % self._seats, None if self_drawn else seat)
        return HIDDEN_TAI * self._match.per_tai - paid

    def _waits(self, turn: int, rounds: int) -> ByKind:
        now, kept = self.reading.waits[turn - 1], (1 - SETTLING) ** rounds
        return {x: kept * now.get(x, 0) + (1 - kept) * SETTLED_DANGER for x in KINDS}

    def _dangers(self, rounds: int) -> dict[str, tuple[float, float]]:
        """For each discard, the chance that it is won on, and what that costs on average."""
        found = dict.fromkeys(KINDS, (0.0, 0.0))
        for turn in range(1, self._seats):
            price = self._cost(turn, False)
            for tile, waits in self.waits(turn, rounds).items():
                chance, cost = found[tile]
                found[tile] = chance + (1 - chance) * waits, cost + (1 - chance) * waits * price
        return found

    def _table(self, turn: int, rounds: int) -> tuple[float, float, float]:
        """An opponent's chance of a self-draw, its cost, and the chance of feeding a third."""

        def hit(other: int, coming: ByKind) -> float:
            waits = self.waits(other, rounds)
            return sum(share * waits[tile] for tile, share in coming.items())

        thirds = sum(hit(x, self.discarded) for x in range(1, self._seats) if x != turn)
        return hit(turn, self.reading.drawn), self._cost(turn, True), min(thirds, 1)

    def _left(self, tiles: str) -> ByKind:
        """The share of each kind's unseen copies that is left once the seat holds these tiles."""
        taken, unseen = without(tiles, self._ours), self._position.unseen
        shares = {x: 1 - taken.count(x) / unseen.count(x) for x in self.reading.drawn}
        return {tile: share for tile, share in shares.items() if share > 0}

    def _discarding(self, tile: str, held: Held, draws: int) -> float:
        chance, cost = self.dangers(draws // self._seats)[tile]
        return (1 - chance) * self.from_turn(held, 1, draws) - cost

    def _from_turn(self, held: Held, turn: int, draws: int) -> float:
        """`draws` tiles have left the wall since the position, and another is about to."""
        if draws >= self._horizon:
            return 0
        return self._their_turn(held, turn, draws + 1) if turn else self._own_turn(held, draws + 1)

    def _own_turn(self, held: Held, draws: int) -> float:
        (tiles, laid, ready), total, whole = held, 0.0, 0.0
        now, drawn = shape(tiles), self.reading.drawn
        for tile, left in self.left(tiles + laid).items():
            if now[0] == 1 and tile in now[1]:
                worth = self.income(held, tile, 0)
            else:
                worth = self._discarding(tile, held, draws)
                for other, rest in () if ready else self.better(tiles, tile, draws <= self._seats):
                    worth = max(worth, self._discarding(other, (rest, laid, False), draws))
            total, whole = total + drawn[tile] * left * worth, whole + drawn[tile] * left
        return total / whole if whole else 0

    def _better(self, tiles: str, tile: str, reshaping: bool) -> list[tuple[str, str]]:
        """The discards worth trying after a draw. Unless `reshaping`, it must come nearer."""
        most = shape(tiles)[0] - (not reshaping)
        if not reshaping and tile not in shape(tiles)[1]:
            return []
        found = [x for x in discards(swaps(tiles)[tile]) if x[0] != tile and shape(x[1])[0] <= most]
        return [min(found, key=lambda x: self._slowness(x[1]))] if found else []

    def _slowness(self, tiles: str) -> tuple[int, float]:
        (lacking, useful), left = shape(tiles), self.left(tiles)
        return lacking, -sum(self.discarded[x] * left[x] for x in useful if x in left)

    def _their_turn(self, held: Held, turn: int, draws: int) -> float:
        tiles, laid, ready = held
        self_draw, cost, to_a_third = self.table(turn, (draws - 1) // self._seats)
        going_on = (1 - to_a_third) * self.from_turn(held, (turn + 1) % self._seats, draws)
        (lacking, useful), left, worth = shape(tiles), self.left(tiles + laid), going_on
        may_claim = not (ready or laid) and draws < self._position.view.left
        for tile in useful:
            if tile not in left:
                continue
            if lacking == 1:
                taken = self.income(held, tile, turn)
            elif may_claim:
                taken = max(
                    [
                        going_on,
                        *((1 - to_a_third) * x for x in self._claimed(tiles, tile, turn, draws)),
                    ]
                )
            else:
                continue
            worth += self.discarded[tile] * left[tile] * (taken - going_on)
        return (1 - self_draw) * worth - self_draw * cost

    def _claimed(self, tiles: str, tile: str, turn: int, draws: int) -> list[float]:
        """The worth of each way to take a useful discard."""
        from_upper_seat, ways = turn == self._seats - 1, []
        if from_upper_seat and self._rules.claims == "free":
            ways = [(x, rest, "") for x, rest in self.better(tiles, tile, False)]
        elif tile in self._claims:
            one, own = self._claims[tile]
            if holds(tiles, own) and (from_upper_seat or meld_kind(one) == "pung"):
                ways = [(x, rest, one) for x, rest in discards(without(tiles, own))]
        return [self._discarding(x, (rest, laid, False), draws) for x, rest, laid in ways]
