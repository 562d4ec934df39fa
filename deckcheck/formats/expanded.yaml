version: 1
name: Expanded
tournament: true
first_set: BLW
advice: [evolution-line, energy-mismatch]

known_from: 2015-06-15
# Bans arrive with a set. The list was last checked on 2026-11-19, and the next set is legal on
# 2027-02-19.
known_until: 2027-02-18

# A ban with prints covers that card and its reprints; one without covers the name.
bans:
  - {name: Lysandre's Trump Card, from: 2015-06-15}
  - {name: Shiftry, prints: [NXD 72], from: 2015-09-01, until: 2017-08-18}
  - {name: Archeops, prints: [NVI 67, DEX 110], from: 2017-08-18}
  - {name: Forest of Giant Plants, from: 2017-08-18}
  - {name: Ghetsis, from: 2018-08-17}
  - {name: Hex Maniac, from: 2018-08-17}
  - {name: Puzzle of Time, from: 2018-08-17}
  - {name: Wally, from: 2018-08-17, until: 2020-02-21}  # The end date is unconfirmed.
  - {name: Delinquent, from: 2019-02-15}
  - {name: Maxie's Hidden Ball Trick, from: 2019-02-15}
  - {name: Unown, prints: [LOT 90], from: 2019-02-15}
  - {name: Chip-Chip Ice Axe, from: 2019-11-15}
  - {name: Flabébé, prints: [FLI 83], from: 2019-11-15}
  - {name: Island Challenge Amulet, from: 2019-11-15}
  - {name: Jessie & James, from: 2019-11-15}
  - {name: Lt. Surge's Strategy, from: 2019-11-15}
  - {name: Marshadow, prints: [SLG 45, PR-SM 85], from: 2019-11-15}
  - {name: Mismagius, prints: [UNB 78], from: 2019-11-15}
  - {name: Red Card, from: 2019-11-15}
  - {name: Reset Stamp, from: 2019-11-15}
  - {name: Unown, prints: [LOT 91], from: 2019-11-15}
  - {name: Milotic, prints: [FLF 23], from: 2020-11-27}
  - {name: Oranguru, prints: [UPR 114], from: 2020-11-27}
  - {name: Sableye, prints: [DEX 62], from: 2020-11-27}
  - {name: Shaymin-EX, prints: [ROS 77, ROS 77a, ROS 106], from: 2020-11-27}
  - {name: Scoop Up Net, from: 2024-02-09}
  - {name: Duskull, prints: [CEC 83], from: 2024-09-27}
  - {name: Flapple, prints: [RCL 22, SHF SV13, ASR TG2, PR-SW 22], from: 2025-10-10}
  - {name: Medicham V, prints: [EVS 83, EVS 185, EVS 186], from: 2026-04-10}
