"""One socket's stay in a room, from its `join` until it closes."""

import asyncio
import logging
from time import monotonic

from aiohttp import WSMessage, WSMsgType, web

from kaizhuo.core.codec import Json, decode
from kaizhuo.core.errors import BadRequest, OverLimit, Refusal
from kaizhuo.server import messages as msg
from kaizhuo.server import queries, wire
from kaizhuo.server.errors import OtherProtocol
from kaizhuo.server.hall import Hall
from kaizhuo.server.limits import Allowance
from kaizhuo.server.line import FULL_SIGNAL, Line
from kaizhuo.server.live import LiveRoom
from kaizhuo.server.protocol import PROTOCOL, Act, ActFor, Join, Message, Ping, Query, Say

SLOW_PING_MS = (400, 1500)
"""Past each of these, the signal loses a bar."""
QUERY_COST = 3
BURST_SECONDS = 0.05
log = logging.getLogger("kaizhuo")

Tag = dict[str, int]
"""A message's `id`, if it had one, which its `answer` or refusal repeats."""


class Visit:
    def __init__(self, hall: Hall, socket: web.WebSocketResponse, line: Line) -> None:
        self.hall, self.socket, self.line, self.limits = hall, socket, line, hall.limits
        self._allowance = Allowance(self.limits.messages)
        self._patience = Allowance(self.limits.messages)
        self._phrases = Allowance(self.limits.phrases)
        self._hinting = False

    async def run(self, client: str, code: str, build: str) -> None:
        try:
            with self.hall.socket_of(client):
                live = self._enter(client, code, await self._first_message(), build)
                try:
                    live.attach(self.line)
                    await self._listen(live)
                finally:
                    live.detach(self.line)
                    self.hall.vacate(live)
        except Exception as fault:
            self._refuse(fault, {})

    def _fields(self, received: WSMessage) -> dict[str, Json]:
        if received.type is not WSMsgType.TEXT:
            raise BadRequest(msg.NOT_TEXT())
        return wire.load(received.data, self.limits.message_bytes)

    async def _first_message(self) -> Join:
        try:
            async with asyncio.timeout(self.limits.join_seconds):
                fields = self._fields(await self.socket.receive())
        except TimeoutError:
            raise OverLimit(msg.TOO_SLOW(seconds=self.limits.join_seconds)) from None
        self.line.lang = wire.lang_of(fields)
        if fields.get("type") != "join":
            raise BadRequest(msg.JOIN_FIRST())
        if fields.get("protocol") != PROTOCOL:
            raise OtherProtocol(msg.OTHER_PROTOCOL())
        join: Join = decode(Join, fields, "")
        return join

    def _enter(self, client: str, code: str, join: Join, build: str) -> LiveRoom:
        live, member = self.hall.find(client, code, join.token)
        self.line.member, token = live.admit(join, member)
        self.hall.occupy(live)
        game = live.room.table.game.name
        self.line.tell("welcome", token=token, build=build, member=self.line.member, game=game)
        return live

    async def _listen(self, live: LiveRoom) -> None:
        last_done = 0.0
        async for received in self.socket:
            if monotonic() - last_done < BURST_SECONDS:
                await asyncio.sleep(0)  # a socket with many messages waiting takes its turn
            if not self.line.open or received.type is WSMsgType.ERROR:
                return
            tag: Tag = {}
            allowed = self._allowance.spend()
            if not allowed and not self._patience.spend():
                raise OverLimit(msg.TOO_FAST())
            try:
                fields = self._fields(received)
                if "id" in fields:
                    tag = {"id": decode(int, fields.pop("id"), "id")}
                if not allowed:
                    raise OverLimit(msg.TOO_FAST())
                self._heed(live, decode(Message, fields, ""), tag)
            except Exception as fault:
                self._refuse(fault, tag)
            last_done = monotonic()

    def _heed(self, live: LiveRoom, message: Message, tag: Tag) -> None:
        match message:
            case Join():
                raise BadRequest(msg.JOINED())
            case Ping():
                self._ping(live, message, tag)
                return
            case Query():
                self._query(live, message, tag)
                return
            case Say():
                self._say(live, message)
            case _:
                live.obey(self.line, message)
                if isinstance(message, Act | ActFor):
                    self._allowance.refund()
        if tag:
            self.line.tell("answer", ok=True, **tag)

    def _ping(self, live: LiveRoom, ping: Ping, tag: Tag) -> None:
        self.line.tell("pong", **tag)
        signal = FULL_SIGNAL - sum((ping.ms or 0) > slow for slow in SLOW_PING_MS)
        if signal != self.line.signal:
            self.line.signal = signal
            live.announce()

    def _say(self, live: LiveRoom, say: Say) -> None:
        if not self._phrases.spend():
            raise OverLimit(msg.TOO_FAST())
        for own in live.lines.values():
            for line in own:
                line.tell("said", member=self.line.member, phrase=say.phrase)

    def _query(self, live: LiveRoom, query: Query, tag: Tag) -> None:
        hint = query.type == "hint"
        if (hint and self._hinting) or not self._allowance.spend(QUERY_COST):
            raise OverLimit(msg.TOO_FAST())
        self._hinting |= hint

        async def reply() -> None:
            try:
                answer = await queries.answer(live, self.line.member, query, self.line.lang)
                if answer["ok"]:
                    self.line.tell("answer", **answer, **tag)
                else:
                    self.line.tell("refused", error=answer["error"], **tag)
            except Exception as fault:
                self._refuse(fault, tag)
            self._hinting &= not hint

        live.services.spawn(reply())

    def _refuse(self, fault: Exception, tag: Tag) -> None:
        if not isinstance(fault, Refusal):
            log.error("A message could not be answered", exc_info=fault)
        self.line.refuse(fault, **tag)
