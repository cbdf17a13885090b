"""The text of the help."""
