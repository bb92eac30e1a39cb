"""Serve a built site under a sub-path, for the tests, the benchmarks and the pictures."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Middleware

from kaizhuo.server.app import listen, make_app
from kaizhuo.server.files import Site
from steps.paths import SITE

PREFIX = "/some/where/"


@contextmanager
def running(app: web.Application) -> Iterator[str]:
    """Runs it on loopback in a thread of its own, and yields its address."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    runner = asyncio.run_coroutine_threadsafe(listen(app, "127.0.0.1", 0), loop).result()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}{PREFIX}"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@contextmanager
def serving(
    site: Path = SITE,
    middleware: Middleware | None = None,
    sent: list[tuple[str, int]] | None = None,
) -> Iterator[str]:
    """A static host with no rooms. `sent` gets each reply's path and the size of its body."""

    async def count(request: web.Request, response: web.StreamResponse) -> None:
        if sent is not None:
            sent.append((request.path, response.content_length or 0))

    app = make_app(Site(site, PREFIX))
    app.middlewares.extend([middleware] if middleware else [])
    app.on_response_prepare.append(count)
    with running(app) as address:
        yield address
