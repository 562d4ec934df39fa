"""From a collection to a deck: what is owned, what a list lacks, and the deck builder."""
