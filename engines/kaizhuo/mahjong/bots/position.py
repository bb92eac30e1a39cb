"""A view as the bots read it: the seat's hand, what is unseen, and what the others have shown."""

from dataclasses import dataclass, replace
from functools import cached_property

from kaizhuo.core.errors import IllegalMove, Impossible
from kaizhuo.mahjong import play_messages
from kaizhuo.mahjong.bots import messages as msg
from kaizhuo.mahjong.bots.shapes import Shapes, shapes_for
from kaizhuo.mahjong.goals import Bits, pack, unpack
from kaizhuo.mahjong.hands import SETS_TO_WIN, WINNING_SIZE, Hand, check_size, read_hand, readings
from kaizhuo.mahjong.legal import tiles_for
from kaizhuo.mahjong.notation import read_tile, read_tiles
from kaizhuo.mahjong.rules import SEATS, Rule
from kaizhuo.mahjong.scoring import Event
from kaizhuo.mahjong.state import Action, Play
from kaizhuo.mahjong.tiles import ALL_TILES, COPIES, check_copies, holds, kinds_in, sort, without
from kaizhuo.mahjong.view import View


@dataclass(frozen=True)
class Opponent:
    seat: int
    claimed: int
    """Its sets made with others' discards."""
    discarded: str
    """In order, with those that were claimed."""
    passed: str
    """What it has let go by since its own last discard."""


@dataclass(frozen=True)
class Position:
    view: View
    seat: int
    options: tuple[Action, ...]
    hand: Hand
    offered: str
    unseen: str
    opponents: tuple[Opponent, ...]
    """In the order in which they play after this seat."""

    @cached_property
    def shapes(self) -> Shapes:
        return shapes_for(self.view.rules.quad_as_pairs)

    @cached_property
    def _unseen_bits(self) -> Bits:
        return pack(self.unseen)

    def lacking(self, hand: Hand) -> int:
        """How many tiles a hand's shape lacks for a win, whether or not any are left."""
        return self.shapes.lacking(pack(hand.tiles))

    def useful(self, hand: Hand) -> str:
        """Every unseen tile that brings a hand, one tile short, nearer."""
        return unpack(self.shapes.useful(pack(hand.tiles)) & self._unseen_bits)

    @property
    def already_played(self) -> int:
        """How many opponents have had their turn since this seat's, when a tile is on offer."""
        return ((self.view.active or 0) - self.seat) % SEATS

    @property
    def discarder(self) -> int | None:
        """Whose tile is on offer."""
        return self.view.active if self.offered else None

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of a win made now."""
        kinds = [entry.type for entry in self.view.history]
        happened: dict[Event, bool] = {
            "heavenly": kinds == ["draw"],
            "last_tile": not self.view.left,
            "kong_replacement": not self.offered and "kong" in "".join(kinds[-2:]),
            "robbed_kong": kinds[-1:] == ["added_kong"],
        }
        return tuple(event for event, did in happened.items() if did)

    def after(self, action: Action) -> Hand:
        """The hand once an action is made: still to discard after 吃 or 碰, to draw after 杠."""
        hand, offered = self.hand, self.offered
        if isinstance(action, Play):
            return _after_play(hand, action)
        if action.type == "pass":
            return hand
        if action.type == "win":
            return hand.plus(offered)
        own = tiles_for(action.type, offered) or ""
        return replace(hand.minus(own), melds=(*hand.melds, sort(own + offered)))

    def discards(self, action: Action) -> list[tuple[str, Hand]]:
        """The discard that an action is, or those open after 吃 or 碰, each with the hand kept."""
        hand = self.after(action)
        if isinstance(action, Play) and action.type == "discard":
            return [(action.tile, hand)]
        barred = self.offered if action.type == "chow" else ""
        kinds = "" if hand.missing else without(kinds_in(hand.tiles), barred)
        return [(tile, hand.minus(tile)) for tile in kinds]

    def kept_after(self, action: Action) -> list[Hand]:
        """Each hand, one tile short, with which an action can leave the seat."""
        return [kept for _, kept in self.discards(action)] or [self.after(action)]


def _after_play(hand: Hand, play: Play) -> Hand:
    four = play.tile * COPIES
    if play.type == "concealed_kong":
        return replace(hand.minus(four), concealed_kongs=(*hand.concealed_kongs, four))
    if play.type == "added_kong":
        hand = replace(hand, melds=tuple(four if m == four[1:] else m for m in hand.melds))
    return hand.minus(play.tile)


def read_position(view: View) -> Position:
    """A view comes from the caller, so one that no game could give is refused."""
    if view.seat is None or view.own is None or not view.own.options:
        raise IllegalMove(play_messages.NO_DECISION(), Rule.TURN)
    _require(len(view.seats) == SEATS and 0 <= view.seat < SEATS)
    _require(0 <= view.left < len(ALL_TILES))
    _require(all(0 <= seat.count <= WINNING_SIZE for seat in view.seats))
    me = view.seats[view.seat]
    hand = read_hand(
        me.tiles or "",
        [meld.tiles for meld in me.melds if meld.kind != "concealed_kong"],
        [meld.tiles for meld in me.melds if meld.kind == "concealed_kong"],
    )
    offered = read_tile(view.offered) if view.offered else ""
    check_size(hand, len(offered))
    others = [(view.seat + step) % SEATS for step in range(1, SEATS)]
    shown = [discard.tile for discard in view.discards]
    shown += [meld.tiles for seat in others for meld in view.seats[seat].melds]
    if view.history and view.history[-1].type == "added_kong":
        shown.append(offered)
    known = hand.everything + read_tiles("".join(shown))
    check_copies(known)
    unseen = without(ALL_TILES, known)
    opponents = tuple(_opponent(view, seat) for seat in others)
    position = Position(view, view.seat, view.own.options, hand, offered, unseen, opponents)
    _require(len(unseen) > view.left and bool(offered) == bool(position.already_played))
    _require(all(_possible(position, action) for action in position.options))
    return position


def _opponent(view: View, seat: int) -> Opponent:
    discarded = passed = ""
    for entry in view.history:
        if entry.type == "discard" and entry.tile:
            if entry.seat == seat:
                discarded, passed = discarded + entry.tile, ""
            elif entry is not view.history[-1]:  # the tile on offer has not been answered yet
                passed += entry.tile
    claimed = sum(meld.kind != "concealed_kong" for meld in view.seats[seat].melds)
    return Opponent(seat, min(claimed, SETS_TO_WIN), discarded, passed)


def _possible(position: Position, action: Action) -> bool:
    if action.type == "win":
        return bool(readings(position.after(action), position.view.rules))
    if isinstance(action, Play) == bool(position.offered):
        return False
    after = position.after(action)
    if action.type in ("chow", "pung"):
        sound = after.missing == 0 and bool(position.discards(action))
    else:
        sound = after.missing == 1
    return sound and holds(position.hand.everything + position.offered, after.everything)


def _require(sound: bool) -> None:
    if not sound:
        raise Impossible(msg.NOT_A_VIEW(), Rule.TURN)
