"""The Python that ships (docs/dev/runtime.md): a lean Pyodide, its library and the engines."""

import json
import lzma
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from steps.bytecode import compiled, unzipped, zipped
from steps.cache import cached
from steps.digest import digest
from steps.packages import engine_sources, split
from steps.paths import PLAYGROUND, PYODIDE, ROOT
from steps.run import run
from steps.stdlib import used_by

_TRIMMER = PLAYGROUND / "build/lean-pyodide.mjs"
# The decoder in the browser knows only LZMA2 and CRC32, and takes the dictionary's size in memory.
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 4 << 20, "pb": 0}]


def write_runtime(site: Path) -> dict[str, object]:
    """Write `runtime/`, and return the manifest from which the worker loads it."""
    folder = site / "runtime"
    folder.mkdir(parents=True)
    sources = engine_sources()
    parts, engines, pyodide = split(sources), compiled(sources), _lean_pyodide()

    def ship(name: str, content: bytes) -> dict[str, object]:
        packed = cached("xz", lambda: _xz(content), str(_XZ), content)
        path = f"{name.replace('.', f'-{digest(packed)}.')}.xz"
        (folder / path).write_bytes(packed)
        return {"path": path, "bytes": len(packed), "unpacked": len(content)}

    def archive(paths: Collection[str]) -> bytes:
        return zipped({name: code for name, code in engines.items() if name.rstrip("c") in paths})

    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    return {
        "files": {
            "script": ship("pyodide.js", pyodide["pyodide.asm.js"]),
            "wasm": ship("pyodide.wasm", pyodide["pyodide.asm.wasm"]),
            "stdlib": ship("stdlib.zip", zipped(compiled(used_by(sources)))),
            "engines": ship("kaizhuo.zip", archive(parts.common)),
        },
        "packages": {
            name: {**ship(f"{name}.zip", archive(paths)), "needs": parts.needs[name]}
            for name, paths in parts.files.items()
        },
        "lock": {"info": lock["info"], "packages": {}},
    }


def _xz(content: bytes) -> bytes:
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=_XZ)


def _lean_pyodide() -> dict[str, bytes]:
    def trim() -> bytes:
        print("Trimming Pyodide, once…", flush=True)
        with TemporaryDirectory() as folder:
            run("node", _TRIMMER, PYODIDE, folder)
            return zipped({path.name: path.read_bytes() for path in Path(folder).iterdir()})

    wanted = json.loads((ROOT / "package.json").read_text("utf-8"))
    versions = wanted["dependencies"] | wanted["devDependencies"]
    tools = [versions[name] for name in ("pyodide", "binaryen", "terser")]
    return unzipped(cached("pyodide", trim, _TRIMMER.read_bytes(), *tools))
