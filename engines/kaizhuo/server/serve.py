"""Starting and stopping the server."""

import asyncio
import gc
import signal
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from kaizhuo.server.app import listen, make_app
from kaizhuo.server.files import Site
from kaizhuo.server.hall import Hall
from kaizhuo.server.lan import lan_addresses
from kaizhuo.server.limits import Limits
from kaizhuo.server.live import Services
from kaizhuo.server.store import Store

MOST_FILES = 65536


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, MOST_FILES)), hard))


async def _run(site: Site, hall: Hall | None, port: int, lan: bool) -> int:
    try:
        runner = await listen(make_app(site, hall), "0.0.0.0" if lan else "127.0.0.1", port)
    except (OSError, OverflowError) as error:
        print(f"Cannot listen on port {port} ({error}); try another --port.", file=sys.stderr)
        return 1
    port = runner.addresses[0][1]
    print(f"Serving at http://127.0.0.1:{port}/", flush=True)
    if lan:
        addresses = [f"http://{address}:{port}/" for address in lan_addresses()]
        site.lan = addresses[0] if addresses else None
        shown = " or ".join(addresses) or f"http://<this computer's address>:{port}/"
        print(f"Phones on this network: {shown}", flush=True)
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    try:
        await stop.wait()
    finally:
        await runner.cleanup()
    return 0


def serve(site: Path, port: int, lan: bool, data: Path | None) -> int:
    if not (site / "index.html").is_file():
        print("This copy has no built site; run: python3 scripts/dev.py serve", file=sys.stderr)
        return 1
    folder, hall = data or user_data_path("kaizhuo", appauthor=False), None
    try:
        hall = Hall(Services(Store(folder), Limits()))
    except (OSError, sqlite3.Error) as error:
        print(f"Cannot keep rooms in {folder} ({error}); try another --data.", file=sys.stderr)
        if data:
            return 1
    _allow_many_sockets()
    # A move makes thousands of objects and no cycles, so by default the collector runs in vain.
    gc.set_threshold(20_000)
    with suppress(KeyboardInterrupt):
        return asyncio.run(_run(Site(site), hall, port, lan))
    return 0
