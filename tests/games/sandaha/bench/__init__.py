"""What the shared benchmarks need to know of this game."""

FIRST_TAPS: list[str] = []
TAPS = ["闲家得分加 5", "闲家得分减 5"]
