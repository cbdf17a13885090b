"""The people and the rivals who can take a seat."""
