"""The effects that animate, sound and speak a game's events."""
