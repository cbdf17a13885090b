"""The commands of Stats."""
