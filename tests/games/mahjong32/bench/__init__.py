"""What the shared benchmarks need to know of this game."""

FIRST_TAPS = list("車馬包仕仕")
TAPS = ["南家", "西家"]
