"""Past dailies."""
