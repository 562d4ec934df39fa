"""Exact probabilities, counted with integers; docs/odds.md explains the method."""
