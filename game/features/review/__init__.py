"""Studying a game or a move: the analysis, and two games side by side."""
