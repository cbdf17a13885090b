"""The score pad for real dice."""
