"""What the big screen says of a game and of an evening. All of it follows from public views."""
