"""What every screen of a feature is handed."""
