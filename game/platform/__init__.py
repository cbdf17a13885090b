"""The lowest layer of the game: drawing, devices, the database, languages and background jobs."""
