"""Check a deck against the deck-building rules and its format, and give advice on it.

`validation/report.py` calls `referee.py`, which runs the rules in `rules/`. Each rule yields the
findings that `finding.py` defines, and `cures/` works out the edits that would mend them.
"""
