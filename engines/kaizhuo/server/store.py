"""Rooms in SQLite (docs/dev/rooms.md). A change is one transaction."""

import sqlite3
from collections.abc import Collection, Sequence
from pathlib import Path
from time import time
from typing import get_args

import orjson

from kaizhuo.core.text import Lang
from kaizhuo.server import messages as msg
from kaizhuo.server import wire
from kaizhuo.server.errors import NotStored
from kaizhuo.server.room import Room, read

# A hand in play fits one page, so most moves are one small write.
# NORMAL loses nothing when the process dies. FULL would also outlast a power cut, but it would
# hold every room up for the disk at each move.
_SCHEMA = """
PRAGMA page_size = 8192;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, used REAL NOT NULL, room BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS kept (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    match TEXT NOT NULL,
    name TEXT NOT NULL,
    value BLOB NOT NULL,
    PRIMARY KEY (code, match, name)
);
"""
_SAVE = """INSERT INTO rooms VALUES (?, ?, ?)
    ON CONFLICT (code) DO UPDATE SET used = excluded.used, room = excluded.room"""
_KEEP = "INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?)"
TABLE = "table"


def hand_name(number: int, lang: Lang) -> str:
    return f"hand {number} {lang}"


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._db = sqlite3.connect(
            folder / "rooms.sqlite3", timeout=1, isolation_level=None, check_same_thread=False
        )
        self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def _write(self, *statements: tuple[str, Sequence[object]]) -> None:
        """All or none. One alone, as for most moves, is a transaction by itself."""
        try:
            with self._db as db:
                if len(statements) > 1:
                    db.execute("BEGIN")
                for statement in statements:
                    db.execute(*statement)
        except sqlite3.OperationalError as error:
            raise NotStored(msg.NOT_STORED()) from error

    def save(self, room: Room) -> None:
        code, match = room.code, room.table.saved.id
        more: list[tuple[str, Sequence[object]]] = []
        for number, kept in room.finished:
            for lang in get_args(Lang):
                more.append((_KEEP, (code, match, hand_name(number, lang), wire.dump(kept, lang))))
        if room.closed:
            saved = room.closed.saved
            more.append(("DELETE FROM kept WHERE code = ? AND match != ?", (code, saved.id)))
            more.append((_KEEP, (code, saved.id, TABLE, wire.dump(saved))))
        self._write((_SAVE, (code, time(), wire.dump(room.stored()))), *more)

    def load(self, code: str) -> Room | None:
        row = self._db.execute("SELECT room FROM rooms WHERE code = ?", (code,)).fetchone()
        return read(code, orjson.loads(row[0])) if row else None

    def kept(self, code: str, match: str, name: str) -> bytes | None:
        query = "SELECT value FROM kept WHERE code = ? AND match = ? AND name = ?"
        row = self._db.execute(query, (code, match, name)).fetchone()
        return row[0] if row else None

    def codes(self) -> set[str]:
        return {code for (code,) in self._db.execute("SELECT code FROM rooms")}

    def expire(self, idle_seconds: float, in_use: Collection[str]) -> None:
        now = time()
        touches = [("UPDATE rooms SET used = ? WHERE code = ?", (now, code)) for code in in_use]
        self._write(*touches, ("DELETE FROM rooms WHERE used < ?", (now - idle_seconds,)))
