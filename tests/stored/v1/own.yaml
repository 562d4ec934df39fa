version: 1
cards:
  - {name: Own Card, kind: Supporter, set: ZZZ, number: 4, mark: J}
