"""The contents of the files: the score sheet as HTML, and the finished games as CSV."""
