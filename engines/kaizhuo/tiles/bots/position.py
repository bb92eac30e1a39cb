"""A view as the bots read it: the seat's hand, what is unseen, and what the others have shown."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from kaizhuo.core.errors import IllegalMove, Impossible
from kaizhuo.tiles import play_messages
from kaizhuo.tiles.bots import messages as msg
from kaizhuo.tiles.hands import Hand, check_size, read_hand, readings
from kaizhuo.tiles.legal import tiles_for
from kaizhuo.tiles.notation import read_tile, read_tiles
from kaizhuo.tiles.pieces import KONG, check_copies, holds, kinds_in, sort, without
from kaizhuo.tiles.play import events_of
from kaizhuo.tiles.rules import Anchor, Event
from kaizhuo.tiles.state import Action, Play
from kaizhuo.tiles.view import View

TAKINGS = ("chow", "pung", "pick_up")
"""The claims that are followed by a discard."""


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
class Position(ABC):
    view: View
    seat: int
    options: tuple[Action, ...]
    hand: Hand
    offered: str
    unseen: str
    opponents: tuple[Opponent, ...]
    """In the order in which they play after this seat."""

    @classmethod
    def read(cls, view: View) -> Self:
        """A view comes from the caller, so one that no game could give is refused."""
        if view.seat is None or view.own is None or not view.own.options:
            raise IllegalMove(play_messages.NO_DECISION(), Anchor.TURN)
        rules = view.rules
        _require(len(view.seats) == rules.seats and 0 <= view.seat < rules.seats)
        _require(0 <= view.left < len(rules.TILES))
        _require(all(0 <= seat.count <= rules.winning_size for seat in view.seats))
        me = view.seats[view.seat]
        hand = read_hand(
            rules,
            me.tiles or "",
            [meld.tiles for meld in me.melds if meld.kind != "concealed_kong"],
            [meld.tiles for meld in me.melds if meld.kind == "concealed_kong"],
        )
        offered = read_tile(view.offered) if view.offered else ""
        check_size(hand, rules, len(offered))
        others = [(view.seat + step) % rules.seats for step in range(1, rules.seats)]
        shown = [discard.tile for discard in view.discards]
        shown += [meld.tiles for seat in others for meld in view.seats[seat].melds]
        if view.history and view.history[-1].type == "added_kong":
            shown.append(offered)
        known = hand.everything + read_tiles("".join(shown))
        check_copies(known, rules)
        unseen = without(rules.TILES, known)
        opponents = tuple(_opponent(view, seat) for seat in others)
        position = cls(view, view.seat, view.own.options, hand, offered, unseen, opponents)
        _require(len(unseen) > view.left and bool(offered) == bool(position.already_played))
        _require(all(_possible(position, action) for action in position.options))
        return position

    @abstractmethod
    def lacking(self, hand: Hand) -> int:
        """How many tiles a hand's shape lacks for a win, whether or not any are left."""

    @abstractmethod
    def useful(self, hand: Hand) -> str:
        """Every unseen tile that brings a hand, one tile short, nearer."""

    def may_not_discard(self, claim: str) -> str:
        return ""

    @property
    def already_played(self) -> int:
        """How many opponents have had their turn since this seat's, when a tile is on offer."""
        return ((self.view.active or 0) - self.seat) % self.view.rules.seats

    @property
    def discarder(self) -> int | None:
        """Whose tile is on offer."""
        return self.view.active if self.offered else None

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of a win made now."""
        return events_of(self.view.history, self.seat, self.view.left, self.view.rules)

    def after(self, action: Action) -> Hand:
        """The hand once an action is made: still to discard after 吃 or 碰, to draw after 杠."""
        hand, offered = self.hand, self.offered
        if isinstance(action, Play):
            return _after_play(hand, action)
        if action.type == "pass":
            return hand
        if action.type in ("win", "pick_up"):
            return hand.plus(offered)
        own = tiles_for(action.type, offered) or ""
        return replace(hand.minus(own), melds=(*hand.melds, sort(own + offered)))

    def discards(self, action: Action) -> list[tuple[str, Hand]]:
        """The discard that an action is, or those open after 吃 or 碰, each with the hand kept."""
        hand = self.after(action)
        if isinstance(action, Play) and action.type in ("discard", "ready"):
            return [(action.tile, hand)]
        barred = self.may_not_discard(action.type)
        kinds = "" if hand.missing else without(kinds_in(hand.tiles), barred)
        return [(tile, hand.minus(tile)) for tile in kinds]

    def kept_after(self, action: Action) -> list[Hand]:
        """Each hand, one tile short, with which an action can leave the seat."""
        return [kept for _, kept in self.discards(action)] or [self.after(action)]


def _after_play(hand: Hand, play: Play) -> Hand:
    four = play.tile * KONG
    if play.type == "concealed_kong":
        return replace(hand.minus(four), concealed_kongs=(*hand.concealed_kongs, four))
    if play.type == "added_kong":
        hand = replace(hand, melds=tuple(four if m == four[1:] else m for m in hand.melds))
    return hand.minus(play.tile)


def _opponent(view: View, seat: int) -> Opponent:
    discarded = passed = ""
    for entry in view.history:
        if entry.type == "discard" and entry.tile:
            if entry.seat == seat:
                discarded, passed = discarded + entry.tile, ""
            elif entry is not view.history[-1]:  # the tile on offer has not been answered yet
                passed += entry.tile
    claimed = sum(meld.kind != "concealed_kong" for meld in view.seats[seat].melds)
    return Opponent(seat, min(claimed, view.rules.SETS_TO_WIN), discarded, passed)


def _possible(position: Position, action: Action) -> bool:
    if action.type == "win":
        return bool(readings(position.after(action), position.view.rules))
    if isinstance(action, Play) == bool(position.offered):
        return False
    if position.view.rules.without_move(action.type):
        return False
    after = position.after(action)
    if action.type in TAKINGS:
        sound = after.missing == 0 and bool(position.discards(action))
    else:
        sound = after.missing == 1
    sound &= len(after.tiles) + 3 * len(after.declared) <= position.view.rules.winning_size
    return sound and holds(position.hand.everything + position.offered, after.everything)


def _require(sound: bool) -> None:
    if not sound:
        raise Impossible(msg.NOT_A_VIEW(), Anchor.TURN)
