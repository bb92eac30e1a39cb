"""What the bots and the coach of either game are built from."""
