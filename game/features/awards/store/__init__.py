"""What is stored for the awards."""
