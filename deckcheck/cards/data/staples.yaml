# Staples printed after the bundled table ends, in the format of `--cards`. Each has its first
# print since then, which sets the day on which it became legal.
version: 1
cards:
  # Old cards that a reprint keeps in Standard
  - {name: Energy Recycler, kind: Item, set: DRI, number: 164, mark: I}
  - {name: Sacred Ash, kind: Item, set: DRI, number: 168, mark: I}
  - {name: Air Balloon, kind: Tool, set: BLK, number: 79, mark: I}
  - {name: Pokégear 3.0, kind: Item, set: BLK, number: 84, mark: I}
  - {name: Prism Energy, kind: Special Energy, set: BLK, number: 86, mark: I, provides: [Colorless], tags: [can provide any type]}
  - {name: Cheren, kind: Supporter, set: WHT, number: 81, mark: I}
  - {name: Energy Retrieval, kind: Item, set: WHT, number: 82, mark: I}
  - {name: Tool Scrapper, kind: Item, set: WHT, number: 85, mark: I}
  - {name: Boss's Orders, kind: Supporter, set: MEG, number: 114, mark: I}
  - {name: Energy Switch, kind: Item, set: MEG, number: 115, mark: I}
  - {name: Pokémon Center Lady, kind: Supporter, set: MEG, number: 123, mark: I}
  - {name: Rare Candy, kind: Item, set: MEG, number: 125, mark: I}
  - {name: Repel, kind: Item, set: MEG, number: 126, mark: I}
  - {name: Switch, kind: Item, set: MEG, number: 130, mark: I}
  - {name: Ultra Ball, kind: Item, set: MEG, number: 131, mark: I}
  - {name: Crushing Hammer, kind: Item, set: POR, number: 71, mark: J}
  - {name: Energy Search, kind: Item, set: POR, number: 72, mark: J}
  - {name: Judge, kind: Supporter, set: POR, number: 76, mark: J}
  - {name: Poké Ball, kind: Item, set: POR, number: 80, mark: J}
  - {name: Pokémon Catcher, kind: Item, set: POR, number: 82, mark: J}
  - {name: Potion, kind: Item, set: POR, number: 83, mark: J}

  # The most-played new Trainers and Special Energy
  - {name: Cynthia's Power Weight, kind: Tool, set: DRI, number: 162, mark: I}
  - {name: Ethan's Adventure, kind: Supporter, set: DRI, number: 165, mark: I}
  - {name: Spikemuth Gym, kind: Stadium, set: DRI, number: 169, mark: I}
  - {name: Team Rocket's Archer, kind: Supporter, set: DRI, number: 170, mark: I}
  - {name: Team Rocket's Ariana, kind: Supporter, set: DRI, number: 171, mark: I}
  - {name: Team Rocket's Factory, kind: Stadium, set: DRI, number: 173, mark: I}
  - {name: Team Rocket's Giovanni, kind: Supporter, set: DRI, number: 174, mark: I}
  - {name: Team Rocket's Petrel, kind: Supporter, set: DRI, number: 176, mark: I}
  - {name: Team Rocket's Proton, kind: Supporter, set: DRI, number: 177, mark: I}
  - {name: Team Rocket's Transceiver, kind: Item, set: DRI, number: 178, mark: I}
  - {name: Team Rocket's Watchtower, kind: Stadium, set: DRI, number: 180, mark: I}
  - {name: Team Rocket's Energy, kind: Special Energy, set: DRI, number: 182, mark: I, provides: [Psychic/Darkness, Psychic/Darkness]}
  - {name: N's Plan, kind: Supporter, set: BLK, number: 83, mark: I}
  - {name: Brave Bangle, kind: Tool, set: WHT, number: 80, mark: I}
  - {name: Harlequin, kind: Supporter, set: WHT, number: 83, mark: I}
  - {name: Hilda, kind: Supporter, set: WHT, number: 84, mark: I}
  - {name: Ignition Energy, kind: Special Energy, set: WHT, number: 86, mark: I, provides: [Colorless]}
  - {name: Fighting Gong, kind: Item, set: MEG, number: 116, mark: I}
  - {name: Forest of Vitality, kind: Stadium, set: MEG, number: 117, mark: I}
  - {name: Lillie's Determination, kind: Supporter, set: MEG, number: 119, mark: I}
  - {name: Mega Signal, kind: Item, set: MEG, number: 121, mark: I}
  - {name: Mystery Garden, kind: Stadium, set: MEG, number: 122, mark: I}
  - {name: Premium Power Pro, kind: Item, set: MEG, number: 124, mark: I}
  - {name: Risky Ruins, kind: Stadium, set: MEG, number: 127, mark: I}
  - {name: Wally's Compassion, kind: Supporter, set: MEG, number: 132, mark: I}
  - {name: Battle Cage, kind: Stadium, set: PFL, number: 85, mark: I}
  - {name: Dawn, kind: Supporter, set: PFL, number: 87, mark: I}
  - {name: Jumbo Ice Cream, kind: Item, set: PFL, number: 91, mark: I}
  - {name: Wondrous Patch, kind: Item, set: PFL, number: 94, mark: I}
  - {name: Poké Pad, kind: Item, set: ASC, number: 198, mark: J}
  - {name: Rosa's Encouragement, kind: Supporter, set: POR, number: 84, mark: J}
  - {name: Tarragon, kind: Supporter, set: POR, number: 85, mark: J}
  - {name: Growing Grass Energy, kind: Special Energy, set: POR, number: 86, mark: J, provides: [Grass]}
  - {name: Rocky Fighting Energy, kind: Special Energy, set: POR, number: 87, mark: J, provides: [Fighting]}
  - {name: Telepathic Psychic Energy, kind: Special Energy, set: POR, number: 88, mark: J, provides: [Psychic]}
  - {name: Special Red Card, kind: Item, set: CRI, number: 82, mark: J}

  # Basic Energy, so that its prints identify it in any language
  - {name: Grass Energy, kind: Basic Energy, set: MEE, number: 1}
  - {name: Fire Energy, kind: Basic Energy, set: MEE, number: 2}
  - {name: Water Energy, kind: Basic Energy, set: MEE, number: 3}
  - {name: Lightning Energy, kind: Basic Energy, set: MEE, number: 4}
  - {name: Psychic Energy, kind: Basic Energy, set: MEE, number: 5}
  - {name: Fighting Energy, kind: Basic Energy, set: MEE, number: 6}
  - {name: Darkness Energy, kind: Basic Energy, set: MEE, number: 7}
  - {name: Metal Energy, kind: Basic Energy, set: MEE, number: 8}
