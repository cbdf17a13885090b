"""The screens of the awards."""
