"""Bots think in `kaizhuo api` child processes, which end when their pipe does."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path

import orjson

import kaizhuo
from kaizhuo.core.codec import MAX_BYTES, Json
from kaizhuo.server import wire

PATIENCE_SECONDS = 30
_FAILURES = (OSError, ValueError, TimeoutError)


class Lane:
    """Requests wait in line for one of a few children, each started when first needed."""

    def __init__(self, children: int, niceness: int = 0) -> None:
        self._niceness, self._started = niceness, set[Process]()
        self._free: asyncio.LifoQueue[Process | None] = asyncio.LifoQueue()
        for _ in range(children):
            self._free.put_nowait(None)

    async def _start(self) -> Process:
        path = [str(Path(kaizhuo.__file__).parents[1]), *filter(None, [os.getenv("PYTHONPATH")])]
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "kaizhuo", "api"),
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            limit=MAX_BYTES,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(path)},
        )
        self._started.add(child)
        if self._niceness and sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, child.pid, self._niceness)
        return child

    async def _stop(self, child: Process) -> None:
        self._started.discard(child)
        with suppress(ProcessLookupError):
            child.kill()
        await child.communicate()

    async def ask(self, request: dict[str, object]) -> dict[str, Json] | None:
        """The engine's reply; None if the child died or hung, in which case it is replaced."""
        child = await self._free.get()
        try:
            child = child or await self._start()
            assert child.stdin and child.stdout
            child.stdin.write(wire.dump(request) + b"\n")
            async with asyncio.timeout(PATIENCE_SECONDS):
                reply: dict[str, Json] = orjson.loads(await child.stdout.readline())
            return reply
        except _FAILURES:
            child, failed = None, child
            if failed:
                await self._stop(failed)
            return None
        finally:
            self._free.put_nowait(child)

    async def close(self) -> None:
        await asyncio.gather(*map(self._stop, list(self._started)))


class Bots:
    """A claim that waited behind a search would outlast its window, and so give itself away."""

    def __init__(self) -> None:
        self.claims = Lane(1)
        self.quick = Lane(1)
        self.searches = Lane(min(8, max(1, (os.cpu_count() or 2) - 1)), niceness=10)

    async def close(self) -> None:
        await asyncio.gather(self.claims.close(), self.quick.close(), self.searches.close())
