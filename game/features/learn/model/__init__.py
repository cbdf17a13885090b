"""The rules and values of Learn, which need no window."""
