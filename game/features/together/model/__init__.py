"""The plan for an evening, and fair head starts."""
