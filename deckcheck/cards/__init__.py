"""What cards exist: their facts, names and sets, and where that data comes from."""
