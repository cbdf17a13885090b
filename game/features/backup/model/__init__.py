"""Saving and restoring backups, with no window."""
