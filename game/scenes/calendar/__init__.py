"""Today's daily, and those of the past."""
