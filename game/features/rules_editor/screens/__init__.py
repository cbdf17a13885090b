"""The screens of the rules editor."""
