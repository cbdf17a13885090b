"""The widgets of the menu."""
