"""What the shared benchmarks need to know of this game."""

FIRST_TAPS = ["65"]  # the opening answer is built into the page, so the engine is not asked for it
TAPS = ["闲家得分加 5", "闲家得分减 5"]
