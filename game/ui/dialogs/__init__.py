"""The shared dialogs (question, text prompt, progress and waiting), and the base of all dialogs."""
