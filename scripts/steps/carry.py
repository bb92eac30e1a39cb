"""Keep the last deploy's scripts in this one, for pages that a cache or an open tab still holds.

python3 -m steps.carry FOLDER    # FOLDER is kept between deploys. Standard library only.
"""

import shutil
import sys
from pathlib import Path

from steps.paths import SITE

_NAMED_BY_CONTENT = ("runtime/*", "**/assets/app-*/*")


def _files(root: Path) -> set[Path]:
    return {path.relative_to(root) for pattern in _NAMED_BY_CONTENT for path in root.glob(pattern)}


def _copy(files: set[Path], source: Path, target: Path) -> None:
    for file in files:
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / file, target / file)


def carry_over(site: Path, kept: Path) -> None:
    own, last = _files(site), _files(kept)
    _copy(last - own, kept, site)
    for file in last:
        (kept / file).unlink()
    _copy(own, site, kept)


if __name__ == "__main__":
    carry_over(SITE, Path(sys.argv[1]))
