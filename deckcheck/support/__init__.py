"""Plumbing that knows nothing of Pokémon: errors, files, YAML and wording."""
