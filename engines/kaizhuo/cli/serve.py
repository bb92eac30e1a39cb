"""A small web server for the built site, with compression and the right MIME types."""

import gzip
import socket
import sys
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

# Spelled out, since the system's table may lack wasm or, on Windows, be wrong about JavaScript.
_COMPRESSED = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_TYPES = {
    **_COMPRESSED,
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # a roomful of phones, each with several connections

    def __init__(self, address: tuple[str, int], site: Path, prefix: str = "/") -> None:
        super().__init__(address, SiteHandler)
        self.site = site.resolve()
        self.prefix = prefix

    def find(self, url_path: str) -> Path | None:
        """The file or folder that a path names, if it is inside the site."""
        if f"{url_path}/".startswith(self.prefix):
            with suppress(OSError, ValueError):
                found = (self.site / url_path[len(self.prefix) :].lstrip("/")).resolve(strict=True)
                return found if found.is_relative_to(self.site) else None
        return None


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser may hang up at any time
            super().handle()

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        # Under a doubled or escaped slash a page's links would break, so 404.html mends it.
        mangled = "//" in url.path or "%2f" in url.path.lower()
        found = None if mangled else self.server.find(unquote(url.path))
        if found and found.is_dir() and not url.path.endswith("/"):
            folder = quote(unquote(url.path).rpartition("/")[2])
            location = f"./{folder}/{'?' if url.query else ''}{url.query}"
            self._reply(HTTPStatus.MOVED_PERMANENTLY, {"Location": location})
            return
        if found and found.is_dir():
            found /= "index.html"
        if found and found.is_file():
            self._send_file(HTTPStatus.OK, found)
        elif (self.server.site / "404.html").is_file():
            self._send_file(HTTPStatus.NOT_FOUND, self.server.site / "404.html")
        else:
            self._reply(HTTPStatus.NOT_FOUND, {})

    do_HEAD = do_GET

    def _send_file(self, status: HTTPStatus, path: Path) -> None:
        stat = path.stat()
        version = f'W/"{stat.st_mtime_ns}-{stat.st_size}"'
        headers = {
            "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
            "Cache-Control": "no-cache",
            "ETag": version,
            "Vary": "Accept-Encoding",
        }
        if status is HTTPStatus.OK and self.headers["If-None-Match"] == version:
            self._reply(HTTPStatus.NOT_MODIFIED, headers)
        elif path.suffix in _COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            self._reply(status, {**headers, "Content-Encoding": "gzip"}, _gzipped(path, version))
        else:
            self._reply(status, headers, path.read_bytes())

    def _reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status is not HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests carry hands and names in their URLs, so none is logged."""


@lru_cache(maxsize=512)
def _gzipped(path: Path, version: str) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


def _lan_address() -> str | None:
    """This machine's address on its network. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # reserved for documentation; it only picks a route
        return str(probe.getsockname()[0])
    return None


def serve(site: Path, port: int, lan: bool) -> int:
    if not (site / "index.html").is_file():
        print("This copy has no built site; run: python3 scripts/dev.py serve", file=sys.stderr)
        return 1
    try:
        server = SiteServer(("" if lan else "127.0.0.1", port), site)
    except (OSError, OverflowError) as error:
        print(f"Cannot listen on port {port} ({error}); try another --port.", file=sys.stderr)
        return 1
    print(f"Serving at http://127.0.0.1:{server.server_port}/", flush=True)
    if lan:
        address = _lan_address() or "<this computer's address>"
        print(f"Phones on this network: http://{address}:{server.server_port}/", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0
