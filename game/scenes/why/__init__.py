"""The best move beside any other, part by part."""
