"""Level 2 counts tiles; level 3 works out what the others hold, and looks ahead."""
