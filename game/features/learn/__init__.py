"""Learn: the first lesson, puzzles, practice, and setting up a position."""
