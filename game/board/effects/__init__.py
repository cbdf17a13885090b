"""What shows and sounds a game’s events."""
