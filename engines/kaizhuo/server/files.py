"""The built site's files. The build leaves a `.br` and a `.gz` beside each that compresses."""

from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote, unquote

from aiohttp import web

# Spelled out, since the system's table may lack wasm or, on Windows, be wrong about JavaScript.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
    ".xz": "application/x-xz",
}


class Site:
    def __init__(self, folder: Path, prefix: str = "/") -> None:
        self.folder, self.prefix = folder.resolve(), prefix
        self.lan: str | None = None
        """Its address for other devices, which a page opened at 127.0.0.1 puts in its QR code."""

    @property
    def build(self) -> str:
        """Read each time, since a site may be built again under a running server."""
        return next((each.name for each in self.folder.glob("assets/app-*")), "")

    def _find(self, url_path: str) -> Path | None:
        """The file or folder that a path names, if it is inside the site."""
        if f"{url_path}/".startswith(self.prefix):
            with suppress(OSError, ValueError):
                inside = url_path[len(self.prefix) :].lstrip("/")
                found = (self.folder / inside).resolve(strict=True)
                return found if found.is_relative_to(self.folder) else None
        return None

    async def answer(self, request: web.Request) -> web.StreamResponse:
        path, mark, query = request.raw_path.partition("?")
        # Under a doubled or escaped slash a page's links would break, so 404.html mends it.
        mangled = "//" in path or "%2f" in path.lower()
        found = None if mangled else self._find(unquote(path))
        if found and found.is_dir() and not path.endswith("/"):
            location = f"./{quote(unquote(path).rpartition('/')[2])}/{mark}{query}"
            return web.Response(status=HTTPStatus.MOVED_PERMANENTLY, headers={"Location": location})
        if found and found.is_dir():
            found /= "index.html"
        if found and found.is_file():
            return _file(found, HTTPStatus.OK)
        return _file(self.folder / "404.html", HTTPStatus.NOT_FOUND)


def _file(path: Path, status: HTTPStatus) -> web.FileResponse:
    headers = {
        "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
    }
    return web.FileResponse(path, status=status, headers=headers)
