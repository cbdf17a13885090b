"""Pieces that scenes are built from."""
