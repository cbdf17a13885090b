"""Stats: scores, progress, past games and standings."""
