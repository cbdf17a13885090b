"""Helpers for the command line: registering commands, printing results and showing progress bars."""
