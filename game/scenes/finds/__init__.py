"""The choice of a find between two ports."""
