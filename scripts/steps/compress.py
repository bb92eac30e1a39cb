"""Put a `.gz` and a `.br` beside each file that compresses, so that no server has to."""

import gzip
from collections.abc import Callable
from functools import partial
from pathlib import Path

import brotli

from steps.digest import digest
from steps.paths import CACHE

_COMPRESSIBLE = {".html", ".css", ".js", ".txt", ".json", ".webmanifest", ".xml", ".svg", ".wasm"}
# Brotli's top quality saves a further tenth, and takes twenty times as long.
_PACKERS: dict[str, Callable[[bytes], bytes]] = {
    ".gz": partial(gzip.compress, mtime=0),
    ".br": partial(brotli.compress, quality=9),
}
_WORTH_CACHING = 500_000


def is_compressed_copy(path: Path) -> bool:
    return path.suffix in _PACKERS and path.with_suffix("").is_file()


def _packed(content: bytes, ending: str) -> bytes:
    if len(content) < _WORTH_CACHING:
        return _PACKERS[ending](content)
    cached = CACHE / f"packed-{digest(content)}{ending}"
    if not cached.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(_PACKERS[ending](content))
    return cached.read_bytes()


def compress(site: Path) -> None:
    """Call it again after changing a file, or its old copies are served."""
    for path in sorted(site.rglob("*")):
        if path.suffix in _COMPRESSIBLE and path.is_file():
            for ending in _PACKERS:
                Path(f"{path}{ending}").write_bytes(_packed(path.read_bytes(), ending))
