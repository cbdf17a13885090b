"""Games in progress: a move is applied, saved and announced; a finished game is judged."""
