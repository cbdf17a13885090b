"""The SQLite save file: opening it, migrating it, and recovering from disk errors and corruption."""
