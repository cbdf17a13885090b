"""Every scene, set up with ordinary data and with the longest names and largest scores.

``python -m build_scripts.gallery FOLDER 1280x720 ...`` saves a picture of each, to be looked at.
"""
