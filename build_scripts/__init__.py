"""Scripts that remake the assets, build the executable and measure the game."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
