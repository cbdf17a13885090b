"""Saving a backup, restoring one, and undoing a restore."""
