"""The widgets of Stats."""
