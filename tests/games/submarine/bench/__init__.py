"""What the shared benchmarks need to know of this game."""

FIRST_TAPS: list[str] = []
TAPS = ["方块作弊", "梅花出局的轮次加 1", "梅花出局的轮次减 1"]
