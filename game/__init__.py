"""The application: commands, storage and the window. Nothing in here is a public API."""

__version__ = "1.0.0"
TITLE = "Yacht"
"""The program's name, which is the same in every language."""
