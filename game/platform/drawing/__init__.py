"""Drawing: the canvas, fonts, colours, icons and dice."""
