"""The widgets of More games."""
