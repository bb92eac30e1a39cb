"""Scorebooks: what happened in each hand, and all that follows from it (docs/dev/scorebooks.md)."""
