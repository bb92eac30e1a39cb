"""What the family's lessons and exercises are made of."""
