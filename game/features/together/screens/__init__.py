"""The screen of Together, and its dialogs."""
