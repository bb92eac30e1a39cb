"""All the rooms of a server: opening one, finding one by its code, and closing the idle ones."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from kaizhuo.core.errors import OverLimit
from kaizhuo.server import messages as msg
from kaizhuo.server import room as rooms
from kaizhuo.server.errors import BadToken, NoRoom, NotStored
from kaizhuo.server.limits import Allowance
from kaizhuo.server.live import LiveRoom, Services
from kaizhuo.server.protocol import Opening
from kaizhuo.server.room import Member

THIS_MACHINE = "local"
"""The client that runs the server. It may have any number of rooms and sockets."""
SWEEP_SECONDS = 300


class Hall:
    def __init__(self, services: Services) -> None:
        self.services, self.limits = services, services.limits
        self.live: dict[str, LiveRoom] = {}
        # Addresses are never stored, so a restart forgets who opened what.
        self._openers: dict[str, str | None] = dict.fromkeys(services.store.codes())
        self._guesses: dict[str, Allowance] = {}
        self._sockets: Counter[str] = Counter()
        self._warm: set[str] = set()

    def open(self, client: str, wish: Opening) -> tuple[str, str]:
        """The new room's code, and its owner's token."""
        most = self.limits.rooms_a_client
        if client != THIS_MACHINE and Counter(self._openers.values())[client] >= most:
            raise OverLimit(msg.TOO_MANY_OWN_ROOMS(most=most))
        if len(self._openers) >= self.limits.rooms:
            raise OverLimit(msg.TOO_MANY_ROOMS())
        while (code := str(100_000 + secrets.randbelow(900_000))) in self._openers:
            pass
        room = rooms.create(code, wish)
        token = room.admit()
        self.services.store.save(room)
        self._openers[code] = client
        return code, token

    def find(self, client: str, code: str, token: str | None) -> tuple[LiveRoom, Member | None]:
        """Once a client's guesses are spent, only a token tells it a right code from a wrong."""
        guesses = self._guesses.get(client)
        spent = guesses is not None and guesses.left < 1
        live = None if spent and token is None else self.live.get(code) or self._load(code)
        member = live.room.bearer(token) if live and token is not None else None
        if live and (member or token is None):
            return live, member
        if not self._guesses.setdefault(client, Allowance(self.limits.guesses)).spend() or spent:
            raise OverLimit(msg.TOO_MANY_GUESSES())
        raise BadToken(msg.UNKNOWN_TOKEN()) if live else NoRoom(msg.NO_ROOM())

    def _load(self, code: str) -> LiveRoom | None:
        room = self.services.store.load(code) if code in self._openers else None
        return LiveRoom(room, self.services) if room else None

    def occupy(self, live: LiveRoom) -> None:
        self.live[live.room.code] = live
        game = live.room.table.game.name
        if live.room.table.steward.has_offers and game not in self._warm:
            self._warm.add(game)
            self.services.spawn(self._warm_up(game))

    async def _warm_up(self, game: str) -> None:
        """A bot's first claim must not wait for Python to start."""
        await self.services.bots.claims.ask({"op": "engine.load", "game": game})

    def vacate(self, live: LiveRoom) -> None:
        if not live.lines and self.live.get(live.room.code) is live:
            del self.live[live.room.code]

    @contextmanager
    def socket_of(self, client: str) -> Iterator[None]:
        most = self.limits.sockets_a_client
        if client != THIS_MACHINE and self._sockets[client] >= most:
            raise OverLimit(msg.TOO_MANY_LINES(most=most))
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1

    async def sweep(self) -> None:
        store, idle = self.services.store, self.limits.idle_seconds
        while True:
            with suppress(NotStored):
                store.expire(idle, self.live)
            self._openers = {code: self._openers.get(code) for code in store.codes()}
            self._guesses = {c: a for c, a in self._guesses.items() if a.left < a.rate.at_once}
            self._sockets = +self._sockets
            await asyncio.sleep(min(SWEEP_SECONDS, idle / 4))

    async def close(self) -> None:
        for task in list(self.services.tasks):
            task.cancel()
        await asyncio.gather(*self.services.tasks, return_exceptions=True)
        await self.services.bots.close()
        self.services.store.close()
