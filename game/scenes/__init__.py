"""The screens of the game. Each is handed what it needs, and none imports another."""
