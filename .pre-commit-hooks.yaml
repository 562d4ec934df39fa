- id: deckcheck
  name: deckcheck
  description: Check Pokémon TCG decklists against the rules.
  entry: deckcheck validate --force-exclude
  language: python
  files: '(?i)\.(txt|csv)$|(^|/)deckcheck\.ya?ml$'
  exclude: '(?i)(^|/)(requirements[^/]*|constraints|licen[cs]e|readme|robots|CMakeLists)\.txt$'
  require_serial: true

- id: deckcheck-fmt
  name: deckcheck fmt
  description: Rewrite Pokémon TCG decklists in TCG Live's import form.
  entry: deckcheck fmt --force-exclude
  language: python
  files: '(?i)\.txt$|(^|/)deckcheck\.ya?ml$'
  exclude: '(?i)(^|/)(requirements[^/]*|constraints|licen[cs]e|readme|robots|CMakeLists)\.txt$'
  require_serial: true
