"""More games: choosing the rules and who plays, and taking up unfinished games."""
