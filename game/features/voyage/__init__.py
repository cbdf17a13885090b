"""Voyage: a solo run of seven short games with target scores, with a new box or other reward after each."""
