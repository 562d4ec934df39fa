"""From the text of a list to a Deck: first its lines, then the cards that they name."""
