"""Turn paths into decks and verdicts, for every feature. Start at `pipeline.py`.

Only this package reads the clock, the environment and the config.
"""
