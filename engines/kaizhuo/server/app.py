"""What is served at which path."""

from collections.abc import AsyncIterator

from aiohttp import web

from kaizhuo.server.doors import Doors
from kaizhuo.server.files import Site
from kaizhuo.server.hall import Hall

MAX_URL = 64 * 1024
"""A link may hold 32,000 characters, and comes back in `Referer`. The page refuses a longer one."""


def make_app(site: Site, hall: Hall | None = None) -> web.Application:
    """With no hall, it is a static host."""
    app = web.Application()
    if hall:
        _add_rooms(app, site, hall)
    app.router.add_get("/{path:(?s:.*)}", site.answer)
    return app


def _add_rooms(app: web.Application, site: Site, hall: Hall) -> None:
    async def lifetime(app: web.Application) -> AsyncIterator[None]:
        hall.services.spawn(hall.sweep())
        yield
        await hall.close()

    doors, path = Doors(hall, site), f"{site.prefix}rooms"
    app.router.add_get(path, doors.greet)
    app.router.add_options(path, doors.greet)
    app.router.add_post(path, doors.open)
    app.router.add_get(path + "/{code}", doors.enter)
    app.on_shutdown.append(doors.shut)
    app.cleanup_ctx.append(lifetime)


async def listen(app: web.Application, host: str, port: int) -> web.AppRunner:
    # Requests carry hands, names and rooms' codes in their URLs, so none is logged.
    runner = web.AppRunner(
        app, access_log=None, shutdown_timeout=1, max_line_size=MAX_URL, max_field_size=MAX_URL
    )
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
    except BaseException:
        await runner.cleanup()
        raise
    return runner
