"""Downloading the cards from TCGdex, and mending them into a card table."""
