"""Puzzles: one from a review, or a set of them."""
