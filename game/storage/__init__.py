"""The save file, and the files that games are exported to. No pygame in here."""
