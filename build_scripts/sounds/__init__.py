"""Every sound is synthesised here, from sine waves and seeded noise."""
