"""The way from a path to a verdict, which every feature takes. Start at `pipeline.py`.

Only this package reads the clock, the environment and the config.
"""
