"""The pictures of Voyage, drawn with a `Pen`."""
