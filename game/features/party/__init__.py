"""Phones at the table: any browser can take a seat, at the window or at ``yacht serve``."""
