"""The screens of the daily."""
