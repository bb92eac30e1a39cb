"""What the games of the 三打一 family share (docs/dev/tricks.md)."""
