"""The screens of the players."""
