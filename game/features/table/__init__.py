"""The table, where a game is played, and the commands that hint and simulate."""
