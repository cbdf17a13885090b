"""Learn: the first lesson, the ideas' cards, puzzles, practice, and setting up a position."""
