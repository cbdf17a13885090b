"""The screens of the game. Each turns actions into changes, and its state into a picture."""
