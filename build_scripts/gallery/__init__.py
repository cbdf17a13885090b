"""Every screen, set up with ordinary data and with the longest names and largest scores.

``python -m build_scripts.gallery FOLDER`` saves a picture of each, and lists any text that does not fit.
"""
