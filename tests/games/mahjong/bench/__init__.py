"""What the shared benchmarks need to know of this game, and its own."""

FIRST_TAPS = list("將士象車馬包卒卒")
TAPS = ["连庄加 1", "连庄减 1"]
