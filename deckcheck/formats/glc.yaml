# Gym Leader Challenge, a community format. The Expanded bans do not apply.
version: 1
name: GLC
tournament: true
early_sets: true
first_set: BLW
copies: 1
rule_boxes: false
single_type: true
advice: [evolution-line, energy-mismatch]

known_from: 2021-01-01
# The ban list was last checked on 2026-10-10.
known_until: 2027-03-31

bans:
  - {name: Lysandre's Trump Card, from: 2021-11-16}
  - {name: Oranguru, prints: [UPR 114], from: 2021-11-16}
  - {name: Forest of Giant Plants, from: 2022-01-10}
  - {name: Chip-Chip Ice Axe, from: 2022-06-08}
  - {name: Hiker, from: 2022-06-08}
  - {name: Kyogre, prints: [SHF 21], from: 2022-11-11}
  - {name: Pokémon Research Lab, from: 2023-11-01}
  - {name: Raikou, prints: [VIV 50], from: 2024-09-01}
  - {name: Marshadow, prints: [SLG 45, PR-SM 85], from: 2024-09-01}
  - {name: Duskull, prints: [CEC 83], from: 2024-09-01}
  - {name: Double Colorless Energy, from: 2025-04-24}
  - {name: Twin Energy, from: 2025-04-24}
  - {name: Dimension Valley, from: 2026-04-20}
