"""The menu, with a door to each way to play."""
