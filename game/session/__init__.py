"""A game in progress, with no window: its seats, moves, saving, events and views."""
