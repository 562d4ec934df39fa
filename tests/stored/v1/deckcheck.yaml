version: 1
paths: [deck.txt]
format: league.yaml
date: 2026-12-25
cards: [own.yaml]
ignore: [balance]
require:
  - {odds: mulligan, at_most: 61%}
