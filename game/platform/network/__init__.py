"""Serving a page and its socket to browsers. Only `messages` may be imported before a table opens."""
