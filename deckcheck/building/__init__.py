"""Read a collection, say what a list lacks from it, and build decks out of it."""
