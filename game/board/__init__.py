"""The parts of any dice screen: the tray, the sheet, the status panel, the hint and the effects."""
