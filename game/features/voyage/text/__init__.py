"""The words of Voyage."""
