"""What any program of this kind needs: drawing, devices, the database, languages and background jobs."""
