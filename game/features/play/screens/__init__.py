"""The screens behind the Play door."""
