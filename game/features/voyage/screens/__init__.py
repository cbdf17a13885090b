"""The screens of Voyage."""
