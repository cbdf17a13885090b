"""The pictures of Voyage, drawn in code."""
