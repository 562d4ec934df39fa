"""Turns what the user names into loaded decks. Only this package reads the clock or environment."""
