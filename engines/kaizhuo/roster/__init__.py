"""Names as people paste them: a 接龙, a table, a chat, a line of commas (docs/dev/rosters.md)."""
