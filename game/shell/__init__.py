"""Puts the window together. It alone knows every scene and every effect."""
