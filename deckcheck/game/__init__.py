"""The rules of a game: its state, what a player may do, and how cards' effects are run."""
