"""Finding backup files, counting what a restore changes in the save file, and undoing a restore."""
