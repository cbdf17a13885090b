"""The widgets of the awards."""
