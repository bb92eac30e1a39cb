"""What one client may take of a server (docs/dev/rooms.md)."""

from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True)
class Rate:
    at_once: float
    a_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 8 * 1024
    messages: Rate = Rate(60, 10)
    """On one socket. A move that the table asked for and accepted is free."""
    phrases: Rate = Rate(3, 0.5)
    guesses: Rate = Rate(20, 1 / 6)
    """Wrong codes and tokens from one client."""
    backlog_bytes: int = 1024 * 1024
    """Unread by one socket, which is then dropped. Its phone comes back for the latest frame."""
    people: int = 80
    sockets_a_person: int = 4
    sockets_a_client: int = 200
    rooms_a_client: int = 20
    rooms: int = 2000
    join_seconds: float = 10
    heartbeat_seconds: float = 16
    absent_seconds: float = 60
    """Then a bot stands in, and an owner's room passes to someone else."""
    idle_seconds: float = 24 * 3600


MAX_NAME = 20
MAX_TEAM_NAME = 8


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self.rate, self._left, self._when = rate, rate.at_once, monotonic()

    @property
    def left(self) -> float:
        now = monotonic()
        self._left = min(self.rate.at_once, self._left + (now - self._when) * self.rate.a_second)
        self._when = now
        return self._left

    def spend(self, amount: float = 1) -> bool:
        """Whether there was enough. If not, nothing is spent."""
        enough = self.left >= amount
        self._left -= amount * enough
        return enough

    def refund(self) -> None:
        self._left += 1
