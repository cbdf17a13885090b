"""The text about rules, moves, games and players that several features share."""
