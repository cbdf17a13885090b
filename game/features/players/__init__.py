"""Choosing, adding, changing, merging and removing players."""
