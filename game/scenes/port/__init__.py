"""One port of a voyage."""
