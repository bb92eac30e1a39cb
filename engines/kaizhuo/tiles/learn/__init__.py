"""What the lessons and exercises of either game are built from."""
