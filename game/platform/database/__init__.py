"""The save file as a database: opening it, migrating it, and getting through faults."""
