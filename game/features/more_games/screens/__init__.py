"""The screens of More games."""
