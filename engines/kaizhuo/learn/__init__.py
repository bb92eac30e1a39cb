"""Lessons and exercises, for any game (docs/dev/learning.md)."""
