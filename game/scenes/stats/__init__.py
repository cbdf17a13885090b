"""Statistics: scores, progress and past games, a page for each."""
