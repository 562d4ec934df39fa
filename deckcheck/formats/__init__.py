"""Formats: what a deck must be, and which cards it may hold on a given day."""
