"""Building the game for other people, and trying the result."""
