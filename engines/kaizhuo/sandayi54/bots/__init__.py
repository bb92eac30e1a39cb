"""Three levels on the family's fast table, and the coach."""
