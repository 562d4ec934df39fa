"""Look cards up by name, by their properties or for their price."""
