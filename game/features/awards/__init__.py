"""Awards, and the felts and dice that they unlock."""
