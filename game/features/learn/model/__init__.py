"""The logic of the lesson and the puzzles, which works without pygame."""
