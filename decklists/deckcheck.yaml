version: 1
exclude: [broken, event, shoebox.txt]

# The day on which these lists were built, so that a rotation does not turn them red.
format: standard
date: 2026-12-25
require:
  - {odds: mulligan, at_most: 35%}
  - {odds: "@supporter by 1", at_least: 75%}

overrides:
  - paths: [beginner-*.txt]
    format: unlimited
    require:
      - {odds: mulligan, at_most: 20%}
