"""The stored games and players: saving, finding, merging and repairing them."""
