"""Turn the text of a list into a `Deck`.

`reader.py` first works out what each line is, and `resolver.py` then finds the cards.
"""
