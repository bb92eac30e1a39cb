"""Starting and stopping the server."""

import asyncio
import socket
import sys
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from kaizhuo.server.app import listen, make_app
from kaizhuo.server.files import Site


def _lan_address() -> str | None:
    """This machine's address on its network. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # reserved for documentation; it only picks a route
        return str(probe.getsockname()[0])
    return None


async def _run(app: web.Application, port: int, lan: bool) -> int:
    try:
        runner = await listen(app, "0.0.0.0" if lan else "127.0.0.1", port)
    except (OSError, OverflowError) as error:
        print(f"Cannot listen on port {port} ({error}); try another --port.", file=sys.stderr)
        return 1
    port = runner.addresses[0][1]
    print(f"Serving at http://127.0.0.1:{port}/", flush=True)
    if lan:
        address = _lan_address() or "<this computer's address>"
        print(f"Phones on this network: http://{address}:{port}/", flush=True)
    try:
        await asyncio.Event().wait()
    finally:
        await runner.cleanup()
    return 0


def serve(site: Path, port: int, lan: bool) -> int:
    if not (site / "index.html").is_file():
        print("This copy has no built site; run: python3 scripts/dev.py serve", file=sys.stderr)
        return 1
    with suppress(KeyboardInterrupt):
        return asyncio.run(_run(make_app(Site(site)), port, lan))
    return 0
