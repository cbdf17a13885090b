"""The sizes of text."""

TEXT_SIZES = {"normal": 1.0, "large": 1.25, "largest": 1.5}
