"""The dialogs for choosing, editing and naming a player."""
