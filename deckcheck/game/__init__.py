"""The rules core: a state, its legal actions, card effects and a pilot. See docs/simulation.md."""
