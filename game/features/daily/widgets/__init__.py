"""The widgets of the daily."""
