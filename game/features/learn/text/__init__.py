"""The words of Learn."""
