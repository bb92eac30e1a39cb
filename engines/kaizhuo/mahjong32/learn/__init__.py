"""Its lesson and exercises."""
