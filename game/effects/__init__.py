"""What listens to a game and shows or sounds it. No scene knows any of these."""
