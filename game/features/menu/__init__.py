"""The main menu, with a large button (a "door") for each way to play."""
