"""The widgets of the results."""
