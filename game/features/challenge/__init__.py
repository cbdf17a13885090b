"""Challenges: a game sent to a friend as a code, to be played on the same dice."""
