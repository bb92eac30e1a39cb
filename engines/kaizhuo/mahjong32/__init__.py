"""象棋麻將 with one chess set, for two to four (docs/dev/mahjong32.md)."""
