"""The words for rules, moves, games and players that several features share."""
