"""A room while someone is in it: its sockets, its clock and its bots. With nobody, time stops."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from math import ceil
from typing import Any, TypeVar

from kaizhuo.core.text import Lang
from kaizhuo.server import crews, frames, orders, presence
from kaizhuo.server import messages as msg
from kaizhuo.server.bots import Bots
from kaizhuo.server.errors import NotStored, Removed, Replaced
from kaizhuo.server.limits import Limits
from kaizhuo.server.line import Line
from kaizhuo.server.protocol import Join, Order
from kaizhuo.server.room import CHANCE, Member, Room
from kaizhuo.server.store import Store
from kaizhuo.table import commands, flow
from kaizhuo.table.flow import Due

RETRY_SECONDS = 2
TICK = commands.Plain("tick")
T = TypeVar("T")
log = logging.getLogger("kaizhuo")


@dataclass(frozen=True)
class Services:
    """What all rooms share."""

    store: Store
    limits: Limits
    bots: Bots = field(default_factory=Bots)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)


class LiveRoom:
    def __init__(self, room: Room, services: Services) -> None:
        self.room, self.services = room, services
        self.lines: dict[int, list[Line]] = {}
        self._presses: dict[Lang, frames.Press] = {}
        self._loop = asyncio.get_running_loop()
        self._epoch = self._loop.time() - room.now / 1000
        self._gone_since = {
            each.id: self._loop.time() for each in room.charter.members if not each.phoneless
        }
        # The server may be why they are gone, so they owe nothing.
        self._not_yet_seen = set(self._gone_since)
        self._timer: asyncio.TimerHandle | None = None
        self._thinking = self._stalled = False

    @property
    def now(self) -> int:
        if self.room.charter.paused:
            return self.room.now
        return ceil((self._loop.time() - self._epoch) * 1000)

    def _commit(self, edit: Callable[[Room], T]) -> T:
        """Apply and store. Nobody has been told yet, and a refusal leaves the room as it was."""
        draft = self.room.draft(self.now)
        result = edit(draft)
        crews.regroup(draft)
        self.services.store.save(draft)
        if self.room.charter.paused:
            self._epoch = self._loop.time() - draft.now / 1000
        self.room, self._stalled = draft, False
        return result

    def announce(self) -> None:
        room = self.room
        events, room.events = room.events, []
        frames.publish(room, self.lines, self._presses, events, self.now)
        self._plan()

    def admit(self, join: Join, member: Member | None) -> tuple[int, str]:
        """The id and the token of someone who may `attach` a line."""
        if member is None:
            most = self.services.limits.people
            token = self._commit(lambda room: presence.arrive(room, join, self.lines, most))
            return self.room.charter.members[-1].id, token
        if not (member.name or member.screen):
            self._commit(lambda room: presence.first_join(room, member, join))
        return member.id, join.token or ""

    def attach(self, line: Line) -> None:
        own = self.lines.setdefault(line.member, [])
        own.append(line)
        self._gone_since.pop(line.member, None)
        self._not_yet_seen.discard(line.member)
        if len(own) > self.services.limits.sockets_a_person:
            own[0].refuse(Replaced(msg.TOO_MANY_TABS()))
            own.pop(0).hang_up()
        charter = self.room.charter
        owner = self.room.find(charter.owner)
        if self.room.member(line.member).absent or not owner or owner.absent:
            self._unasked(self._take_attendance)
        self.announce()

    def detach(self, line: Line) -> None:
        own = self.lines.get(line.member, [])
        if line in own:
            own.remove(line)
            if not own:
                del self.lines[line.member]
                self._gone_since[line.member] = self._loop.time()
        self.announce()

    def obey(self, line: Line, order: Order) -> None:
        before = self.room.charter.members
        self._commit(lambda room: orders.obey(room, room.member(line.member), order, self.lines))
        if self.room.charter.members is not before:
            self._see_out(line)
        self.announce()

    def _see_out(self, asker: Line) -> None:
        for member in [each for each in self.lines if not self.room.find(each)]:
            for line in self.lines.pop(member):
                if member == asker.member:
                    line.tell("left")
                else:
                    line.refuse(Removed(msg.REMOVED()))
                line.hang_up()

    def _absences(self) -> dict[int, float]:
        """When each member who is not connected will count as absent."""
        wait, since = self.services.limits.absent_seconds, self._gone_since
        members = self.room.charter.members
        return {m.id: since[m.id] + wait for m in members if m.id in since and not m.absent}

    def _take_attendance(self, room: Room) -> None:
        for member in room.charter.members:
            if member.absent and member.id in self.lines:
                presence.come_back(room, member)
        for member_id, due in self._absences().items():
            if due <= self._loop.time():
                presence.cover(room, room.member(member_id), member_id in self._not_yet_seen)
        presence.find_owner(room, self.lines)

    def _plan(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        for member in self.room.charter.members:
            if member.id in self.lines and not member.screen:
                break
        else:
            return
        times = [*self._absences().values()] if self._gone_since else []
        running = not self.room.charter.paused
        if running and (wake := flow.wake_at(self.room.table)) is not None:
            times.append(self._epoch + wake / 1000)
        if self._stalled:
            times = [self._loop.time() + RETRY_SECONDS]
        elif running and not self._thinking and (due := flow.bot_due(self.room.table)):
            self._thinking = True
            self.services.spawn(self._play_bot(due))
        if times:
            self._timer = self._loop.call_at(min(times), self._wake)

    def _wake(self) -> None:
        self._timer = None

        def tick(room: Room) -> None:
            if self._gone_since or any(each.absent for each in room.charter.members):
                self._take_attendance(room)
            room.run(TICK)

        self._unasked(tick)
        self.announce()

    def _unasked(self, edit: Callable[[Room], None]) -> None:
        """A change that is nobody's order. If it fails, the clock stops until a later try works."""
        try:
            self._commit(edit)
        except Exception as fault:
            self._epoch = self._loop.time() - self.room.now / 1000
            if not self._stalled:
                log.error("A room is held up: %r", fault, exc_info=not isinstance(fault, NotStored))
                for own in self.lines.values():
                    for line in own:
                        line.refuse(fault)
            self._stalled = True

    async def _play_bot(self, due: Due[Any]) -> None:
        bots, table = self.services.bots, self.room.table
        lane = (
            bots.claims if table.saved.offering else bots.searches if due.level > 2 else bots.quick
        )
        request = {"op": "game.bot", "view": due.view, "level": due.level, "seconds": due.seconds}
        reply = await lane.ask({**request, "seed": CHANCE.getrandbits(48)})
        if not (reply and reply["ok"]):
            log.error("A bot gave no move: %s", reply and reply["error"])
            await asyncio.sleep(RETRY_SECONDS)
        elif self.lines and self._still_wants(table.saved.id, due):
            act = commands.Act("act", due.person, due.ask, reply["action"])
            self._unasked(lambda room: room.run(act))
        self._thinking = False
        self.announce()

    def _still_wants(self, match: str, due: Due[Any]) -> bool:
        table = self.room.table
        asked = table.saved.id == match and table.ask_of(due.person)
        return bool(asked) and table.person(due.person).asked == due.ask
