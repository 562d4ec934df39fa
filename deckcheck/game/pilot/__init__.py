"""A simple, sensible player. docs/simulation.md lists its habits."""
