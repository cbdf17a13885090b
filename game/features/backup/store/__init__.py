"""The work of backups on the save file and its folders: finding them, counting, and going back."""
