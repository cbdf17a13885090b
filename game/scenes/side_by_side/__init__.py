"""Two games on the same dice, a turn at a time."""
