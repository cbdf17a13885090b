"""The words of the analysis, and of two games side by side."""
