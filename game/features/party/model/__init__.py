"""A table that browsers sit at, its games, and the host that answers their messages."""
