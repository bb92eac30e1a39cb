"""Tables that each make a move a second, and what that costs the process that serves them."""

import asyncio
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles
from time import perf_counter

import orjson
from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from kaizhuo.core.codec import Json
from steps.run import environment

PATIENCE_SECONDS = 300
BOT_TABLES = 2


@dataclass(frozen=True)
class Script:
    """A staged room, and the moves that its people will make."""

    code: str
    tokens: Sequence[str]
    moves: Sequence[Json]


@dataclass(frozen=True)
class Cost:
    cpu: float
    """Seconds of the server's own process, over all the moves."""
    memory: int
    """Bytes more than before anyone connected."""
    waits: Sequence[float]
    """Seconds from each move to its mover's frame."""

    @property
    def cpu_a_move(self) -> float:
        return self.cpu / len(self.waits)

    @property
    def slow_wait(self) -> float:
        return quantiles(self.waits, n=20)[-1]


@dataclass(frozen=True)
class Process:
    address: str
    pid: int

    def cpu(self) -> float:
        return int(Path(f"/proc/{self.pid}/schedstat").read_text().split()[0]) / 1e9

    def memory(self) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) * 1024


@contextmanager
def started(*arguments: str | Path) -> Iterator[Process]:
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment()) as child:
        try:
            assert child.stdout
            yield Process(re.findall(r"http://\S+", child.stdout.readline())[0], child.pid)
        finally:
            child.terminate()


class Phone:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self.last: Json = {}
        self._heard = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.socket:
            self.last = orjson.loads(message.data)
            self._heard.set()
        self.last = {"type": "refused", "ask": None, "error": {"message": "The socket was closed"}}
        self._heard.set()

    async def hear(self) -> Json:
        if self.last.get("type") != "refused":
            self._heard.clear()
            await self._heard.wait()
        if self.last["type"] == "refused":
            raise RuntimeError(self.last["error"]["message"])
        return self.last

    async def send(self, kind: str, **fields: Json) -> None:
        await self.socket.send_str(orjson.dumps({"type": kind, **fields}).decode())


async def _connect(session: ClientSession, code: str, token: str | None) -> Phone:
    phone = Phone(await session.ws_connect(f"rooms/{code}"))
    if token:
        await phone.send("join", protocol=1, name="座", token=token)
        await phone.hear()
    return phone


async def _play(
    phones: list[Phone], moves: Sequence[Json], start: float, ruled: bool
) -> list[float]:
    waits = []
    for second, move in enumerate(moves):
        await asyncio.sleep(start + second - perf_counter())
        mover = phones[move["seat"]]
        while ruled and not mover.last["ask"]:
            await mover.hear()
        sent, ask = perf_counter(), mover.last["ask"]["id"] if ruled else 0
        await mover.send("act", ask=ask, action=move["action"])
        await mover.hear()
        waits.append(perf_counter() - sent)
    return waits


async def _keep_bots_thinking(session: ClientSession, game: str) -> None:
    wish = {"game": game, "options": {"pace": "instant"}}
    room = await (await session.post("rooms", json=wish)).json()
    owner = await _connect(session, room["code"], room["token"])
    for seat in range(4):
        await owner.send("bot", seat=seat, level=3)
    await owner.send("start")
    while True:
        if (await owner.hear()).get("phase") == "settled":
            await owner.send("start")


async def measure(
    server: Process,
    scripts: Sequence[Script],
    ready: asyncio.Barrier,
    ruled: bool,
    bots_at: str | None,
) -> Cost:
    """`ruled` is false for the relay. `bots_at` names the game of some tables of top-level bots."""
    empty = server.memory()
    async with (
        asyncio.timeout(PATIENCE_SECONDS),
        ClientSession(server.address, connector=TCPConnector(limit=0)) as session,
    ):
        tables = [
            [await _connect(session, each.code, token if ruled else None) for token in each.tokens]
            for each in scripts
        ]
        games = [bots_at] * BOT_TABLES if bots_at else []
        others = [asyncio.create_task(_keep_bots_thinking(session, game)) for game in games]
        await asyncio.sleep(3)
        await ready.wait()
        cpu, start = server.cpu(), perf_counter()
        plays = [
            _play(phones, script.moves, start + at / len(tables), ruled)
            for at, (phones, script) in enumerate(zip(tables, scripts, strict=True))
        ]
        waits = [wait for table in await asyncio.gather(*plays) for wait in table]
        await asyncio.sleep(0.1)  # the last offer closes
        cost = Cost(server.cpu() - cpu, server.memory() - empty, waits)
        for task in others:
            if not task.cancel():
                task.result()
    return cost
