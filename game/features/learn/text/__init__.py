"""The text of the lesson and the puzzles."""
