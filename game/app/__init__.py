"""Start-up, the loop, the command line, and the list of features."""
