"""What releases have stored. Each game after the first three keeps its own in its own folder."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parent


def samples(name):
    """Every format of one sample, such as "book-sandayi" or "exercises", oldest first."""
    found = SAMPLES.parent.glob(f"**/samples/{name}-[0-9]*.json")
    return sorted(found, key=lambda path: path.name)


def exercises():
    return [each for path in samples("exercises") for each in json.loads(path.read_bytes())]
