"""Level 3: the mean score of each action, by looking ahead over the seat's own draws and claims.

It is the analyser's search with the rest of the game put back: wins are priced, others' discards
can be claimed, and each opponent may win first or on the tile let go, as `reading` estimates.
Nothing is sampled, so a position always gets the same figures.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import inf, prod

from kaizhuo.core.game import OutOfTime, never
from kaizhuo.mahjong.bots.position import Position
from kaizhuo.mahjong.bots.prices import Prices
from kaizhuo.mahjong.bots.reading import ByKind, Reading
from kaizhuo.mahjong.bots.shapes import KIND_BITS, index_of, next_copies
from kaizhuo.mahjong.goals import Bits, each_bit, pack, tops
from kaizhuo.mahjong.rules import SEATS
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.pieces import KINDS, run_of, without
from kaizhuo.tiles.rules import Event
from kaizhuo.tiles.state import Action, Call, Play

ROUNDS = 5
"""Few hands last longer than this from any position."""
RESHAPING_ROUNDS = 2
"""For this many rounds a ready hand may change its wait for a wider one."""
DISCARDS_TRIED = 2
FEEDING = 0.04
"""What it costs that the next seat could 吃 a discard, as a share of a plain win."""
UPPER_SEAT = SEATS - 2
"""The opponent whose discards can be taken by 吃."""

_RUNS = [run_of(tile) for tile in KINDS]
_RUN_BITS = [pack(run or "") for run in _RUNS]

Discards = list[tuple[int, Bits]]
"""Each kind worth discarding, with the hand that it leaves."""


class Interrupted(Exception):
    """The time ran out."""


@dataclass(frozen=True)
class _Round:
    """From one of the seat's discards to its next draw."""

    safe: ByKind
    """The chance that nobody wins on a discard of each kind."""
    cost: ByKind
    """The mean paid for it."""
    drawn_safe: float
    drawn_cost: float
    """The same two, for discarding whatever is drawn."""
    turns: list[tuple[float, int, float]]
    """By opponent: the chance of its self-draw, the cost, and that its discard ends nothing."""


def _round(
    reading: Reading, waits: list[ByKind], costs: list[tuple[int, int]], fed: float
) -> _Round:
    by_kind = list(zip(*waits, strict=True))
    safe = [prod(1 - each for each in kind) for kind in by_kind]
    cost = [
        (1 - passes) * sum(p * paid for p, (paid, _) in zip(kind, costs, strict=True)) / sum(kind)
        + fed * chow
        for kind, passes, chow in zip(by_kind, safe, reading.chows, strict=True)
    ]
    takes = [reading.expected(reading.discarded, each) for each in waits]
    turns = [
        (reading.expected(reading.drawn, each), paid, prod(1 - x for x in takes) / (1 - own))
        for each, (_, paid), own in zip(waits, costs, takes, strict=True)
    ]
    drawn = (reading.expected(reading.drawn, each) for each in (safe, cost))
    return _Round(safe, cost, next(drawn), next(drawn), turns)


class Search:
    def __init__(self, position: Position, out_of_time: OutOfTime = never) -> None:
        self.position, self.out_of_time = position, out_of_time
        self.prices = Prices(position)
        self._branches: dict[tuple[Hand, str, int], _Branch] = {}

    @cached_property
    def reading(self) -> Reading:
        return Reading(self.position)

    @cached_property
    def rounds(self) -> list[_Round]:
        cost = self.prices.cost
        costs = [(cost(each, False), cost(each, True)) for each in self.position.opponents]
        fed = FEEDING * self.prices.plain_win
        rounds = [_round(self.reading, waits, costs, fed) for waits in self.reading.waits]
        return rounds + rounds[-1:] * ROUNDS

    def branch(self, hand: Hand, ours: str, wall: int) -> "_Branch":
        """The part of the search in which the declared sets are those of `hand`."""
        key = (replace(hand, tiles=""), ours, wall)
        if key not in self._branches:
            self._branches[key] = _Branch(self, *key)
        return self._branches[key]

    def value(self, action: Action) -> float:
        """The seat's mean score for the hand, if it takes this action."""
        position, wall = self.position, self.position.view.left
        if action.type == "win":
            return self.prices.payment(self.prices.tai_now(), position.seat, position.discarder)
        if action.type == "pass":
            return self._pass()
        hand, ours = position.after(action), position.hand.everything + position.offered
        if "kong" not in action.type:
            discards = [(KINDS.index(x), pack(kept.tiles)) for x, kept in position.discards(action)]
            return self.branch(hand, ours, wall).discarding(discards, 0)
        drawing = self.branch(hand, ours, wall - 1).drawing(pack(hand.tiles), 0, "kong_replacement")
        if isinstance(action, Play) and action.type == "added_kong":
            robbed, kind = self.rounds[0], KINDS.index(action.tile)
            return robbed.safe[kind] * drawing - robbed.cost[kind]
        return drawing

    def _pass(self) -> float:
        """The others' turns that are left, then a draw. A win passed bars the next (过水)."""
        position, own = self.position, self.position.view.own
        barred = Call("win") in position.options or bool(own and own.passed_win)
        hand, played = position.hand, position.already_played
        # The discard after that draw is the seat's next, so it is the one that begins round 0.
        branch = self.branch(hand, hand.everything, position.view.left - (SEATS - played))
        return branch.through_others(pack(hand.tiles), -1, played, may_win=not barred)


@dataclass(frozen=True)
class _Moves:
    """What may happen to one hand. A claim's chance is that of one discard by an opponent."""

    lacking: int
    wins: list[tuple[int, float, Bits]]
    """The kind, the chance of drawing it, and the winning hand."""
    self_draw_income: float
    """Over one draw."""
    discard_wins: float
    discard_income: float
    """Over one discard."""
    draws: list[tuple[int, float, Discards]]
    claims: list[tuple[int, bool, float, "_Branch", Discards]]
    """The kind, whether it is a 吃, its chance, and where it leads."""


class _Branch:
    """Hands with the same declared sets.

    `ours` are the seat's tiles as the search begins, and `wall` is what is left at round 0.
    """

    def __init__(self, search: Search, sets: Hand, ours: str, wall: int) -> None:
        self._search, self._sets, self._ours, self._wall = search, sets, ours, wall
        self._shapes = search.position.shapes
        position, declared = search.position, "".join(sets.declared)
        self._held = pack(without(ours, declared))
        self._pool = pack(without(ours + position.unseen, declared))
        self._price = cache(self._price_of)
        self._moves: dict[Bits, _Moves] = {}
        self._reshapings: dict[Bits, list[tuple[int, float, Discards]]] = {}
        self._waiting: list[dict[Bits, float]] = [{} for _ in range(ROUNDS + 1)]

    def discarding(self, discards: Discards, round_: int) -> float:
        """The best of these discards."""
        known, this = self._waiting[round_], self._search.rounds[round_]
        best = -inf
        for kind, kept in discards:
            value = known.get(kept)
            if value is None:
                value = known[kept] = self.through_others(kept, round_)
            value = this.safe[kind] * value - this.cost[kind]
            if value > best:
                best = value
        return best

    def through_others(
        self, hand: Bits, round_: int, played: int = 0, may_win: bool = True
    ) -> float:
        """The opponents' turns, worked backward from the seat's own next draw."""
        if round_ == ROUNDS:
            return 0.0
        moves, wall = self._moves_of(hand), self._wall - SEATS * round_
        value = self.drawing(hand, round_ + 1) if wall >= SEATS else 0.0
        claims = [
            (kind, chow, chance, branch.discarding(discards, round_ + 1))
            for kind, chow, chance, branch, discards in moves.claims
            if wall > 1
        ]
        turns = self._search.rounds[max(round_, 0)].turns
        for opponent in range(min(wall, SEATS - 1) - 1, played - 1, -1):
            self_draws, cost, goes_on = turns[opponent]
            gains: dict[int, float] = {}
            for kind, chow, chance, claimed in claims:
                if claimed > value and opponent + 1 < wall and (opponent == UPPER_SEAT or not chow):
                    gains[kind] = max(gains.get(kind, 0), chance * (claimed - value))
            value = goes_on * (value + sum(gains.values()))
            if may_win:
                value += moves.discard_income - moves.discard_wins * value
            value -= self_draws * (cost + value)
        return value

    def drawing(self, hand: Bits, round_: int, *events: Event) -> float:
        """A draw, and the discard that begins `round_`."""
        moves, this = self._moves_of(hand), self._search.rounds[round_]
        known = self._waiting[round_]
        kept = known.get(hand)
        if kept is None:
            kept = known[hand] = self.through_others(hand, round_)
        value = this.drawn_safe * kept - this.drawn_cost
        value += self._income(moves.wins, True, *events) if events else moves.self_draw_income
        for kind, chance, _ in moves.wins:
            value -= chance * (this.safe[kind] * kept - this.cost[kind])
        if round_ == ROUNDS:
            return value
        reshapes = round_ <= RESHAPING_ROUNDS and moves.lacking == 1
        reshapings = self._reshapings_of(hand) if reshapes else []
        for kind, chance, discards in moves.draws + reshapings:
            gain = self.discarding(discards, round_) - this.safe[kind] * kept + this.cost[kind]
            if gain > 0:
                value += chance * gain
        return value

    def _unseen(self, hand: Bits) -> Bits:
        """Tiles drawn in the search are gone from the pool, and discards do not return to it."""
        return self._pool & ~(hand | self._held)

    def _width(self, hand: Bits) -> int:
        return (self._shapes.useful(hand) & self._unseen(hand)).bit_count()

    def _discards(self, full: Bits, barred: Bits = 0, narrowest: int = 0) -> Discards:
        """The few that keep the most useful tiles."""
        spare = self._shapes.spare(full)
        widths = sorted([(self._width(full ^ x), x) for x in spare if not x & barred], reverse=True)
        return [
            (index_of(x), full ^ x) for width, x in widths[:DISCARDS_TRIED] if width >= narrowest
        ]

    def _income(self, wins: list[tuple[int, float, Bits]], drawn: bool, *events: Event) -> float:
        return sum([chance * self._price(win, drawn, *events) for _, chance, win in wins])

    def _price_of(self, win: Bits, drawn: bool, *events: Event) -> float:
        prices = self._search.prices
        return prices.income(prices.tai(self._sets, win, drawn, *events), drawn)

    def _moves_of(self, hand: Bits) -> _Moves:
        if hand in self._moves:
            return self._moves[hand]
        search = self._search
        if search.out_of_time():
            raise Interrupted
        lacking, drawn = self._shapes.lacking(hand), next_copies(hand)
        useful = self._shapes.useful(hand) & self._unseen(hand)
        wins, offered, draws, claims = [], [], [], []
        for last in each_bit(tops(useful)):
            kind = index_of(last)
            copies, full = (useful & KIND_BITS[kind]).bit_count(), hand | drawn & KIND_BITS[kind]
            from_wall = copies * search.reading.drawn[kind]
            from_discard = copies * search.reading.discarded[kind]
            if lacking == 1:
                wins.append((kind, from_wall, full))
                offered.append((kind, from_discard, full))
            else:
                draws.append((kind, from_wall, self._discards(full)))
                claims += [
                    (kind, chow, from_discard, branch, discards)
                    for chow, branch, discards in self._claims(full, kind)
                ]
        discard_wins = sum(chance for _, chance, _ in offered)
        self._moves[hand] = _Moves(
            lacking,
            wins,
            self._income(wins, True),
            discard_wins,
            self._income(offered, False),
            draws,
            claims,
        )
        return self._moves[hand]

    def _claims(self, full: Bits, kind: int) -> list[tuple[bool, "_Branch", Discards]]:
        """The sets that the newest tile of `full` makes, where declaring one costs no distance."""
        shapes, found = self._shapes, []
        run, three = _RUN_BITS[kind], KIND_BITS[kind] & full
        made = []
        if three.bit_count() >= 3:
            made.append((False, KINDS[kind] * 3, full ^ three | three >> 3 & KIND_BITS[kind]))
        if run and full & run == run:
            made.append((True, _RUNS[kind] or "", full ^ tops(full) & run * 0b1111))
        for chow, tiles, rest in made:
            if shapes.lacking(rest) <= shapes.lacking(full):
                sets = Hand("", (*self._sets.melds, tiles), self._sets.concealed_kongs)
                branch = self._search.branch(sets, self._ours, self._wall)
                if discards := branch._discards(rest, KIND_BITS[kind] * chow):
                    found.append((chow, branch, discards))
        return found

    def _reshapings_of(self, hand: Bits) -> list[tuple[int, float, Discards]]:
        """Draws that bring no win nearer, but leave more tiles that would."""
        if hand not in self._reshapings:
            search, drawn, width = self._search, next_copies(hand), self._width(hand)
            idle = self._unseen(hand) & ~self._shapes.useful(hand)
            self._reshapings[hand] = [
                (kind, (idle & bits).bit_count() * search.reading.drawn[kind], discards)
                for kind, bits in enumerate(KIND_BITS)
                if idle & bits
                and (discards := self._discards(hand | drawn & bits, bits, width + 1))
            ]
        return self._reshapings[hand]
