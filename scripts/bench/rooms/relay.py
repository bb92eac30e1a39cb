"""The least that a room server could do: pass each message on to the sockets of its room."""

import asyncio
from collections import defaultdict

from aiohttp import web

from kaizhuo.server.app import listen

rooms: dict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    room = rooms[request.match_info["code"]]
    room.append(socket)
    async for message in socket:
        for each in room:
            await each.send_str(message.data)
    room.remove(socket)
    return socket


async def main() -> None:
    app = web.Application()
    app.router.add_get("/rooms/{code}", relay)
    runner = await listen(app, "127.0.0.1", 0)
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
