"""The rules and values of backups, which need no window."""
