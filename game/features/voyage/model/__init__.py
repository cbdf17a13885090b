"""The rules and values of Voyage, which need no window."""
