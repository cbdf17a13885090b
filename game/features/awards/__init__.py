"""Awards (achievements), and the looks for the table's felt and dice that they unlock."""
