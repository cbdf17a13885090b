"""Getting the solver’s tables, from the cache or from another process."""
