"""Voyage: seven ports, each with a score to reach, on a sheet that the player builds."""
