"""The window, keys, gamepads, sound, speech and the clipboard."""
