"""Three levels on the family's two-deck play and its search, and the coach."""
