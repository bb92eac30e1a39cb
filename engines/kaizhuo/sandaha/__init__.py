"""三打哈: Hunan's 三打一, with 7s as trumps, a falling auction and throws (docs/dev/sandaha.md)."""
