"""Drawing: the canvas, type, colours, icons and dice."""
