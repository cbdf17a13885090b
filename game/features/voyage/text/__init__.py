"""The text of Voyage."""
