"""What the commands of several features share."""
