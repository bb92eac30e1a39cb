"""One-deck 三打一: single cards, and a last trick that decides (docs/dev/sandayi54.md)."""
