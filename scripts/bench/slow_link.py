"""A poor connection, as a relay on loopback. DevTools' own throttling does not reach a worker."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

BITS_A_SECOND = 1_600_000
ROUND_TRIP = 0.15
_PIECE = 4096


def _relay(source: socket.socket, target: socket.socket, wait: Callable[[int], None]) -> None:
    with suppress(OSError):
        while piece := source.recv(_PIECE):
            wait(len(piece))
            target.sendall(piece)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


@contextmanager
def slow_link(address: str) -> Iterator[str]:
    """Connections share the bandwidth. Each costs a round trip, and so does each request."""
    port, lock, free_at = urlsplit(address).port or 80, threading.Lock(), 0.0

    def take_turn(size: int) -> None:
        nonlocal free_at
        with lock:
            # The slack keeps a late wake-up on a busy machine from costing bandwidth.
            free_at = done = max(free_at, time.monotonic() - 0.02) + size * 8 / BITS_A_SECOND
        time.sleep(max(0, done - time.monotonic()))

    class Relay(BaseRequestHandler):
        def handle(self) -> None:
            time.sleep(ROUND_TRIP)
            self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with socket.create_connection(("127.0.0.1", port)) as host:
                up = (self.request, host, lambda _: time.sleep(ROUND_TRIP))
                threading.Thread(target=_relay, args=up, daemon=True).start()
                _relay(host, self.request, take_turn)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield address.replace(f":{port}/", f":{relay.server_address[1]}/")
        finally:
            relay.shutdown()
