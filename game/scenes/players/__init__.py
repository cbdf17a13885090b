"""Choosing a player, and changing one."""
