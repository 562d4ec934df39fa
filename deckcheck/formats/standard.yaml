version: 1
name: Standard
tournament: true
advice: [evolution-line, energy-mismatch]

known_from: 2020-08-28
# Rotations are announced in January and take effect in April. None is known for 2027.
known_until: 2027-03-31

# The dates are for paper events. TCG Live rotates about two weeks earlier.
rotations:
  - {from: 2020-08-28, first_set: TEU, also: [PR-SM 158-250], without: [HIF SV1-SV66, HIF SV68-SV94]}
  - {from: 2021-09-10, first_mark: D, drops_energy: [Fairy Energy]}
  - {from: 2023-04-14, first_mark: E}
  - {from: 2024-04-05, first_mark: F}
  - {from: 2025-04-11, first_mark: G}
  - {from: 2026-04-10, first_mark: H}

bans:
  - {name: Bellelba & Brycen-Man, from: 2020-08-28, until: 2021-09-10}
  - {name: Mismagius, prints: [UNB 78], from: 2020-08-28, until: 2021-09-10}
