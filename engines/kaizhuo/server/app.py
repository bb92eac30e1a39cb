"""What is served at which path."""

from aiohttp import web

from kaizhuo.server.files import Site


def make_app(site: Site) -> web.Application:
    app = web.Application()
    app.router.add_get("/{path:(?s:.*)}", site.answer)
    return app


async def listen(app: web.Application, host: str, port: int) -> web.AppRunner:
    # Requests carry hands, names and rooms' codes in their URLs, so none is logged.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
    except BaseException:
        await runner.cleanup()
        raise
    return runner
