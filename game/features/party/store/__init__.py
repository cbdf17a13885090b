"""The file of open tables, and the household's share of a finished game."""
