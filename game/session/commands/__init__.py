"""Helpers that the command-line commands of several features share."""
