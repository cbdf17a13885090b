"""The rules and values of the score pad, which need no window."""
