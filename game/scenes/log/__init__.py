"""The log of a voyage that has ended."""
