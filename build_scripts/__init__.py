"""Scripts that remake the assets, build the executable and measure the game."""
