"""Hold the card data: the facts, names and sets of all cards, and the files that they come from.

The rest of the program looks cards up through `database.CardDatabase`.
"""
