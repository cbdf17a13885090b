"""What commands need to read their arguments and print."""
