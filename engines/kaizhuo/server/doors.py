"""The `rooms` paths. They use no cookies, so a static copy of the site anywhere may call them."""

import asyncio
import sys
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address, ip_network

from aiohttp import WSCloseCode, web

from kaizhuo.core.codec import call_with
from kaizhuo.core.errors import OverLimit, Refusal
from kaizhuo.core.text import Lang
from kaizhuo.server import messages as msg
from kaizhuo.server import wire
from kaizhuo.server.files import Site
from kaizhuo.server.hall import THIS_MACHINE, Hall
from kaizhuo.server.line import Line
from kaizhuo.server.protocol import PROTOCOL, Opening
from kaizhuo.server.visit import Visit

CLOSING_SECONDS = 5
_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Content-Type",
    "Cache-Control": "no-store",
}
_STATUS = {
    "limit": HTTPStatus.TOO_MANY_REQUESTS,
    "storage": HTTPStatus.TOO_MANY_REQUESTS,
    "room": HTTPStatus.NOT_FOUND,
}


def client_of(request: web.Request) -> str:
    """Whom the limits count. Only a proxy on this machine is believed about whom it speaks for."""
    address = ip_address(request.remote or "127.0.0.1")
    if address.is_loopback:
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        try:
            address = ip_address(forwarded.rpartition(",")[2].strip())
        except ValueError:
            return THIS_MACHINE
    address = getattr(address, "ipv4_mapped", None) or address
    # One IPv6 home has a whole /64.
    return str(address if address.version == 4 else ip_network((int(address), 64), strict=False))


def _reply(status: int = HTTPStatus.OK, **fields: object) -> web.Response:
    body = wire.dump({"ok": status == HTTPStatus.OK, **fields})
    return web.Response(status=status, body=body, content_type="application/json", headers=_HEADERS)


def _refusal(refusal: Refusal, lang: Lang) -> web.Response:
    return _reply(_STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST), error=refusal.to_json(lang))


class Doors:
    def __init__(self, hall: Hall, site: Site) -> None:
        self.hall, self.site, self.limits = hall, site, hall.limits
        self._sockets: set[web.WebSocketResponse] = set()

    async def greet(self, request: web.Request) -> web.Response:
        """Tells a page that this host has rooms."""
        return _reply(protocol=PROTOCOL, build=self.site.build, lan=self.site.lan)

    async def open(self, request: web.Request) -> web.Response:
        lang: Lang = "zh-Hans"
        try:
            fields = wire.load(await self._body(request), self.limits.message_bytes)
            lang = wire.lang_of(fields)
            code, token = self.hall.open(client_of(request), call_with(Opening, fields))
        except Refusal as refusal:
            return _refusal(refusal, lang)
        return _reply(code=code, token=token)

    async def _body(self, request: web.Request) -> bytes:
        """Never more than a byte past the limit."""
        try:
            async with asyncio.timeout(self.limits.join_seconds):
                return await request.content.readexactly(self.limits.message_bytes + 1)
        except asyncio.IncompleteReadError as whole:
            return whole.partial
        except TimeoutError:
            raise OverLimit(msg.TOO_SLOW(seconds=self.limits.join_seconds)) from None

    async def enter(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            heartbeat=self.limits.heartbeat_seconds,
            compress=False,
            writer_limit=sys.maxsize,  # a `Line` drops a slow reader instead of waiting
            # Up to here a message is refused in words. Past it the socket closes with 1009.
            max_msg_size=8 * self.limits.message_bytes,
            decode_text=False,
        )
        if not socket.can_prepare(request):
            return self._describe(request)
        await socket.prepare(request)
        if transport := request.transport:
            await self._stay(request, socket, transport)
        return socket

    async def _stay(
        self, request: web.Request, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> None:
        line = Line(socket, transport, self.limits.backlog_bytes)
        closing = asyncio.create_task(line.close_when_hung_up())
        self._sockets.add(socket)
        try:
            code = request.match_info["code"]
            await Visit(self.hall, socket, line).run(client_of(request), code, self.site.build)
            line.hang_up()
            with suppress(TimeoutError):
                await asyncio.wait_for(closing, CLOSING_SECONDS)
        finally:
            self._sockets.discard(socket)
            closing.cancel()
            if transport.get_write_buffer_size():
                transport.abort()  # closing would wait for a reader that has stalled

    def _describe(self, request: web.Request) -> web.Response:
        """For the page that asks a guest's name."""
        try:
            room = self.hall.find(client_of(request), request.match_info["code"], None)[0].room
        except Refusal as refusal:
            return _refusal(refusal, wire.lang_of(dict(request.query)))
        owner = room.find(room.charter.owner)
        return _reply(game=room.table.game.name, owner=owner.name if owner else "")

    async def shut(self, app: web.Application) -> None:
        closing = (each.close(code=WSCloseCode.SERVICE_RESTART) for each in list(self._sockets))
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*closing), 1)
