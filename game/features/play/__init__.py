"""The Play door: a game at once, the choice of its rival and rules, and the list of unfinished games."""
