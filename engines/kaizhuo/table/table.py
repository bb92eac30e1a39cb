"""A table in memory: what is stored, the hand's state, and all that can be read off the two."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from kaizhuo.core import records
from kaizhuo.core.codec import Json, decode, encode
from kaizhuo.core.errors import BadRequest, Impossible
from kaizhuo.core.records import Move
from kaizhuo.core.text import Step, Text, verbatim
from kaizhuo.core.values import altered
from kaizhuo.match.fold import Match
from kaizhuo.match.names import numbered
from kaizhuo.match.rows import Lineup
from kaizhuo.match.tally import tally_for
from kaizhuo.table import messages as msg
from kaizhuo.table.compere import Compere, Deeds
from kaizhuo.table.saved import Ask, Person, Saved
from kaizhuo.table.steward import AnySteward, Beat, Event

T = TypeVar("T")

_LEVELS = {1: msg.BEGINNER, 2: msg.REGULAR, 3: msg.EXPERT}
_SEAT_NAMES = "甲乙丙丁戊己庚辛"


class Table:
    """Only `flow.run` changes one, and only its own copy, so to everyone else it is a value."""

    def __init__(self, steward: AnySteward, saved: Saved) -> None:
        """`saved` may hold its game's parts as JSON; they are read here."""
        game = steward.game
        self.steward, self.game = steward, game
        self.saved = replace(
            saved,
            rules=game.rules_type.from_json(encode(saved.rules)),
            setup=decode(game.setup_type, encode(saved.setup), "setup"),
            asks=tuple(replace(ask, answer=self._action(ask.answer)) for ask in saved.asks),
        )
        self.state: Any = None
        if saved.record is not None:
            self.saved.record = records.read(game, decode(dict, saved.record, "record"))
            self.state = records.replay(game, self.saved.record)
            over = game.scores(self.state) is not None
            if game.seats(self.state) != saved.seats or (saved.phase == "settled" and not over):
                raise BadRequest(msg.DAMAGED())
        stakes = steward.opening(self.saved.setup).stakes
        self.tally = tally_for(steward.keeper, encode(self.saved.rules), stakes)
        if not 0 < saved.seats <= self.tally.keeper.seats:
            raise BadRequest(msg.DAMAGED())
        self.events: Sequence[Event] = ()
        """Of the last command."""
        self.just_finished: records.AnyRecord | None = None
        self._known: dict[str, tuple[object, Any]] = {}
        self._judged: tuple[Any, Move[Any] | None, Any] = None, None, None
        self._views: tuple[Any, bool, Any, dict[int | None, Any]] = None, False, None, {}
        """By seat, after the state and the `offering` that they are for, and the state shown."""

    def _action(self, given: Json) -> Any:
        return None if given is None else decode(self.game.action_type, given, "action")

    def copy(self) -> "Table":
        return altered(self, saved=altered(self.saved), events=(), just_finished=None)

    def remembered(self, name: str, basis: object, work: Callable[[], T]) -> T:
        """Worked out again only when `basis` has changed. Copies of a table share these."""
        known = self._known.get(name)
        if known is None or known[0] != basis:
            known = self._known[name] = basis, work()
        return cast(T, known[1])

    def person(self, key: int) -> Person:
        if not 0 <= key < len(self.saved.people):
            raise BadRequest(msg.NOBODY())
        return self.saved.people[key]

    def change(self, key: int, **changes: Any) -> None:
        people = self.saved.people
        person = (replace if "name" in changes else altered)(people[key], **changes)
        self.saved.people = (*people[:key], person, *people[key + 1 :])

    def at(self, seat: int) -> tuple[int, ...]:
        return tuple([key for key, each in enumerate(self.saved.people) if each.seat == seat])

    @property
    def lineup(self) -> Lineup:
        return tuple(self.at(seat) for seat in range(self.tally.keeper.seats))

    @property
    def humans(self) -> list[int]:
        people = enumerate(self.saved.people)
        return [key for key, each in people if each.seat is not None and each.level is None]

    @property
    def shared(self) -> bool:
        return self.saved.one_phone and len(self.humans) > 1

    @property
    def compere(self) -> Compere[Any, Any] | None:
        """A table on one phone puts on no show."""
        return None if self.saved.one_phone else self.steward.compere

    def need_compere(self) -> Compere[Any, Any]:
        if not self.compere:
            raise Impossible(msg.NO_PARTY())
        return self.compere

    def deeds(self) -> dict[int, Deeds]:
        return {key: each.deeds for key, each in enumerate(self.saved.people) if each.deeds}

    def beat(self, before: Any) -> Beat:
        """From an onlooker's last view, or from None at the deal."""
        after = self.view(None)
        beat = self.steward.beat(before, after)
        if self.compere:
            return replace(beat, pause=self.compere.pause(before, after) if before else 0)
        return beat

    def names(self, lone: Text | None = None) -> list[Text]:
        """By person. `lone` is for someone nameless who plays only bots."""
        people = self.saved.people
        given = numbered([each.name for each in people])

        def name(person: Person) -> Text:
            if person.seat is None:
                return _LEVELS[person.level]() if person.level else msg.ONLOOKER()
            seat = _SEAT_NAMES[person.seat]
            if person.level:
                return msg.BOT(level=_LEVELS[person.level](), seat=seat)
            return (lone or msg.YOU()) if len(self.humans) == 1 else msg.PLAYER(seat=seat)

        return [
            verbatim(own) if own else name(each) for each, own in zip(people, given, strict=True)
        ]

    def seat_names(self) -> list[Text]:
        names, teams = self.names(), self.tally.keeper.teams
        return [
            teams[seat] if teams else names[people[0]] if people else msg.EMPTY_SEAT()
            for seat, people in enumerate(self.lineup[: self.saved.seats])
        ]

    def match(self) -> Match:
        return Match(self.tally, self.saved.rows, self.lineup, self.names())

    def next_setup(self) -> Any:
        match, saved = self.match(), self.saved
        totals = [each.total for each in match.by_seat()]
        return self.steward.next_setup(saved.setup, match.carry, totals, self.state)

    def ending(self) -> Step | None:
        """Why the rules end the match here, if they do."""
        return self.steward.ending(self.saved.rules, self.next_setup(), self.seat_names())

    @property
    def shown(self) -> Any:
        """The state on show, which during an offer may be a step behind the referee's."""
        return self.game.opened(self.state) if self.saved.offering else self.state

    def view(self, seat: int | None) -> Any:
        state, offering, shown, views = self._views
        if state is not self.state or offering != self.saved.offering:
            shown = self.shown
            views = {None: self.game.view(shown, None)}
            self._views = self.state, self.saved.offering, shown, views
        if seat is not None and seat not in views:
            views[seat] = self.game.seat_view(shown, seat, views[None])
        return views[seat]

    def after(self, move: Move[Any]) -> Any:
        """The state that a move leads to. It is judged when it is given, and played later."""
        state, judged, after = self._judged
        if state is not self.state or judged != move:
            after = records.apply(self.game, self.state, move)
            self._judged = self.state, move, after
        return after

    def open_asks(self) -> list[Ask]:
        return [ask for ask in self.saved.asks if ask.answer is None]

    def people_asked(self) -> list[Ask]:
        return [ask for ask in self.open_asks() if self.saved.people[ask.person].plays_by_hand]

    def ask_of(self, key: int | None) -> Ask | None:
        for ask in self.saved.asks:
            if ask.person == key and ask.answer is None:
                return ask
        return None

    def undo_point(self, key: int) -> int | None:
        """Where a lone person's last move stands in the record, while it can be taken back."""
        saved = self.saved
        if not saved.one_phone or self.humans != [key]:
            return None
        if saved.phase != "playing" or not self.game.turn(self.state):
            return None
        moves, seat = saved.record.actions, saved.people[key].seat
        own = (
            at for at in reversed(range(max(0, saved.fixed), len(moves))) if moves[at].seat == seat
        )
        return next(own, None)
