"""The calls that serve every game alike. A game has its own in its folder."""
