"""The screens of Stats."""
