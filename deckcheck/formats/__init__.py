"""Define the formats: what a deck must be, and which cards it may hold on a given day.

`loading.py` reads a `Format` from its YAML file, and `rules.py` applies it on one day.
"""
