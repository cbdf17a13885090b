"""Fonts, sprites, sounds and strategy tables, found alike in a checkout, a wheel and a frozen build."""

from pathlib import Path


def path(name: str) -> Path:
    """Return the file for a name such as ``"tables/yacht.npz"``."""
    return Path(__file__).parent / name
