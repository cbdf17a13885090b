"""The score pad's screen, its parts and its dialog."""
