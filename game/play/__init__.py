"""Modes, rivals, seats and dailies, as values."""
