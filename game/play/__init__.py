"""Games as the application sees them: line-ups, dailies, computer turns. No pygame in here."""
