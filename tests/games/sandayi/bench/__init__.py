"""What the shared benchmarks need to know of this game, and its own."""

FIRST_TAPS = ["90"]  # the opening answer is built into the page, so the engine is not asked for it
TAPS = ["闲家得分加 5", "闲家得分减 5"]
