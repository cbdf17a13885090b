"""The daily: one game a day, on the same dice for everyone."""
