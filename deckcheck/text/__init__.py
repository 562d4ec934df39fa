"""Read the markup, words and dates in people's text. This package knows nothing of cards."""
