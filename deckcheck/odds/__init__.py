"""Work out exact probabilities for a deck, by counting with integers.

`query` parses a question, `question` turns it into a `formula`, and `counting` finds its chance for
the deck that `opening` describes. docs/odds.md explains the method.
"""
