"""Slow work that runs in the background."""
