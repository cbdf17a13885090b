"""Friends and rivals."""
