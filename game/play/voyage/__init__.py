"""Voyage, as values: a chart, the sheet that is built along it, and the moves that sail it."""
