# Every card, with no bans and no waiting for a set: the game as played at the kitchen table.
version: 1
name: deck-building rules
