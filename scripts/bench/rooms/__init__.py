"""Load on the room server, beside a bare relay (docs/dev/rooms.md)."""
