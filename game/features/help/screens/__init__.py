"""The screens of the help."""
