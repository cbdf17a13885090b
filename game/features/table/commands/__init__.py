"""The commands of the table, each in a module of its own so that it imports only what it uses."""
