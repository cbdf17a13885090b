"""The widgets of Voyage."""
