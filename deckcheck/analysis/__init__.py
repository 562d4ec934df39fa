"""Puts cards, lists, rules and odds together into the results that commands show."""
