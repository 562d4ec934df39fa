"""The error that every layer raises for input it cannot use."""


class DeckcheckError(Exception):
    """deckcheck could not run. The message names the cause and, where there is one, the cure."""
