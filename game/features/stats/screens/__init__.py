"""The screen of Stats, and its own pages."""
