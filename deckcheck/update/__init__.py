"""Download the cards from TCGdex, and compile their texts into effects.

`download.download_table` runs the whole job, and its caller saves the result as the card store.
"""
