"""The display, input, audio and clipboard. Nothing above this layer knows a key code or an SDL event."""
