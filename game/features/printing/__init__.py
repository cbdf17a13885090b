"""Files for use outside the game: a score sheet to print, and the finished games for a spreadsheet."""
