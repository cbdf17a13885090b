"""The widgets of Learn."""
