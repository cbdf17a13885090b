"""What is stored for backups."""
