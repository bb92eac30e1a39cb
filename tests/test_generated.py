from steps.paths import PLAYGROUND
from steps.typescript import generated


def test_the_typescript_types_are_those_of_the_python_annotations():
    """If not, run `python3 scripts/dev.py format`."""
    paths = [*PLAYGROUND.glob("engine/types/*.ts"), *PLAYGROUND.glob("games/*/types.ts")]
    assert {path: path.read_text("utf-8") for path in paths} == generated()
