"""The dialogs that any screen may open, and the card that every dialog stands on."""
