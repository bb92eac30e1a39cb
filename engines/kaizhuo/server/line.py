"""One person's socket. Sending never waits, so a phone that stops reading holds nobody up."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from kaizhuo.core.text import Lang
from kaizhuo.server import wire

FULL_SIGNAL = 3


class Line:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, most_bytes: int
    ) -> None:
        self.lang: Lang = "zh-Hans"
        self.member = -1
        self.signal = FULL_SIGNAL
        self.seen: object = None
        """Stands for the last frame sent."""
        self.open = True
        self._socket, self._transport, self._most_bytes = socket, transport, most_bytes
        self._hung_up = asyncio.Event()

    def send(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() > self._most_bytes:
            self.open = False
            self._transport.abort()
        elif self.open:
            try:  # with no compression and no `writer_limit` it waits for nothing, so needs no task
                self._socket.send_frame(data, WSMsgType.TEXT).send(None)
            except (StopIteration, ConnectionError):
                return

    def tell(self, kind: str, **fields: object) -> None:
        self.send(wire.dump({"type": kind, **fields}, self.lang))

    def refuse(self, fault: Exception, **fields: object) -> None:
        self.tell("refused", error=wire.error_of(fault, self.lang), **fields)

    def hang_up(self) -> None:
        """After all that has been sent."""
        self.open = False
        self._hung_up.set()

    async def close_when_hung_up(self) -> None:
        await self._hung_up.wait()
        with suppress(ConnectionError):
            await self._socket.close()
