- id: deckcheck
  name: deckcheck
  description: Check Pokémon TCG decklists against the rules.
  entry: deckcheck validate
  language: python
  files: '(?i)\.(txt|csv)$'
  exclude: '(?i)(^|/)(requirements[^/]*|constraints|licen[cs]e|readme|robots|CMakeLists)\.txt$'
  require_serial: true

- id: deckcheck-fmt
  name: deckcheck fmt
  description: Rewrite Pokémon TCG decklists in TCG Live's import form.
  entry: deckcheck fmt
  language: python
  files: '(?i)\.txt$'
  exclude: '(?i)(^|/)(requirements[^/]*|constraints|licen[cs]e|readme|robots|CMakeLists)\.txt$'
  require_serial: true
