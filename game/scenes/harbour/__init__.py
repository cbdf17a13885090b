"""Where a voyage sets out."""
