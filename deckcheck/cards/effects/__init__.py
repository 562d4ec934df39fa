"""What cards do, as typed, immutable values: `values` to pick and count, and `steps` to act."""
