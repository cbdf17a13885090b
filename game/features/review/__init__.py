"""Studying a game or a move: the review, the comparison of moves, and two games side by side."""
