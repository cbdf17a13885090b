"""Drawing: scenes speak in 1280×720 units, and everything is rendered at the window's real size."""
