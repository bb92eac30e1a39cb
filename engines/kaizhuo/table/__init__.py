"""One table for every game: seats, asks, clocks and frames, with no I/O (docs/dev/table.md)."""
