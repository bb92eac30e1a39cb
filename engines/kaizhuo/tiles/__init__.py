"""What the games of 象棋麻將 share (docs/dev/tiles.md)."""
