"""The settings, the keys and the language."""
