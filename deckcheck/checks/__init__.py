"""The deck-building rules, one a module. Each `check(deck, rules)` yields findings."""
