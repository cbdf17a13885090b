"""What the analysis and the side-by-side screen show, as data."""
