"""The text sizes that the player can choose, and the scale of each."""

TEXT_SIZES = {"normal": 1.0, "large": 1.25, "largest": 1.5}
