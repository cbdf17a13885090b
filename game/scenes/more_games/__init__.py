"""More games: any rules with any seats, and every game that is unfinished."""
