"""The parts that are this game's own: the tray, the sheet, portraits and charts."""
