"""Play a game by the rules: hold its state, check each action, and run the cards' effects.

Start at `flow.new_game`, then call `actions.apply` for each decision until the game has an outcome.
The simulator and the `play` command both drive a game in this way.
"""
