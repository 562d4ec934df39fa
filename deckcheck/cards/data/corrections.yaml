# What the card sources get wrong or do not say, where no rule can mend it. It applies to the
# bundled cards and to downloaded ones. A print that the data lacks is skipped.
# A print is `SET NUMBER` or a range, `SET FIRST-LAST`.

# The bundled prints of sets up to this day are pokemontcg.io's, and outrank TCGdex's.
bundled_is_trusted_until: 2025-04-27

# Evolutions that TCGdex has stored as Basic. They take the stage of their species.
stored_as_basic: [30C 21, 30C 70-71, 30C 90, 30C 92, 30C 109, 30C 148, 30C 153-154, 30C 156]

# A set that TCGdex numbers in its own way: its numbers, in the order of those on the cards.
order:
  30th-c: [14, 1, 5, 15, 7, 24, 29, 2, 6, 25, 3, 22, 10, 11, 18, 19, 20, 21, 16, 4, 23, 9, 17, 13,
           8, 28, 12, 26, 27, 30]

# Another spelling: the name in the card table.
spellings:
  Impostor Professor Oak: Imposter Professor Oak
  Blend Energy GFPD: Blend Energy GrassFirePsychicDarkness
  Blend Energy GRPD: Blend Energy GrassFirePsychicDarkness
  Blend Energy WLFM: Blend Energy WaterLightningFightingMetal
  Unit Energy GFW: Unit Energy GrassFireWater
  Unit Energy GRW: Unit Energy GrassFireWater
  Unit Energy LPM: Unit Energy LightningPsychicMetal
  Unit Energy FDF: Unit Energy FightingDarknessFairy
  Unit Energy FDY: Unit Energy FightingDarknessFairy
  Delta Rainbow Energy: δ Rainbow Energy

# The sources disagree on these. The five from TEF and TWM are G like their other prints. The rest
# are unresolved and follow pokemontcg.io, which for PR-SV 85 is the cautious choice.
mark:
  D: [BST 135]
  F: [BRS 132, CRZ 150]
  G: [TEF 22, TEF 140, TEF 149, TWM 161, TWM 226, PR-SV 85]
  J: [DLR 1-141]  # Delta Reign came with no marks, and with twelve evolutions stored as Basic.

kind:
  Basic: [MISCP 1, CRI 35, CRI 101, CRI 117]  # Mega Floette ex is Basic, unlike its species.
  Stage 1: [DLR 11, DLR 118, DLR 135, DLR 47, DLR 122, DLR 137, DLR 67, DLR 69, DLR 123]
  Stage 2: [DLR 14, DLR 88, DLR 124]
  Level-Up: [PR-SW 135]

evolves_from:
  Pikachu: [PAL 64, PAL 211]
  Wimpod: [DLR 11, DLR 118, DLR 135]
  Floragato: [DLR 14]
  Golett: [DLR 47, DLR 122, DLR 137]
  Zorua: [DLR 67]
  Inkay: [DLR 69, DLR 123]
  Fletchinder: [DLR 88, DLR 124]

# Where TCGdex has none, and other cards of the species would suggest none or a wrong one.
weakness:
  F×2: [BLK 29, BLK 112]
  G×2: [BLK 51-52, BLK 129-130, WHT 50-51, WHT 131-132]
  D×2: [WHT 44-45, WHT 126, WHT 160, WHT 168]
resistance:
  F-30: [WHT 44-45, WHT 126, WHT 160, WHT 168]

# The sources date no promo. These came out with their set of promos: tournaments took MEP 8 from
# October 2025, and promos are numbered in order.
first_promos: [MEP 1-8]

attack_stored_as_ability: [DLR 80, DLR 115]

# A print whose record has a slip, or a wording that does not compile: the print that it equals.
same_as:
  PR-XY 122: EVO 21
  PR-XY 39: PRC 108
  PR-SM 126: DRM 78
  STS 26: STS 115
  STS 107: STS 115
  UL 90: UL 91
  MCD24 15: TEF 138
  SS 60: CES 110
  FO 55: GEN 32
  LC 93: GEN 32

# Errata, or a wording that means the same, make every print of these names one card.
reworded: [Bill, Boss's Orders, Copycat, Counter Gain, Crushing Hammer, Energy Recycler,
           Energy Retrieval, Energy Search, Energy Switch, Enhanced Hammer, Great Ball, Hyper Potion,
           Judge, Leftovers, Lucky Helmet, Lum Berry, Pal Pad, PlusPower, Poké Ball, Pokémon Catcher,
           Pokémon Center Lady, Potion, Prism Energy, Quick Ball, Rare Candy, Repel, Sacred Ash,
           Scoop Up Cyclone, Scramble Switch, Sitrus Berry, Super Rod, Superior Energy Retrieval,
           Switch, Tool Scrapper, Ultra Ball]

# Rules in a card's text. Reprints inherit all but the last two.
tags:
  ACE SPEC: [BCR 137-140, PLS 128-130, PLF 107-108, PLB 92-95]
  # TCGdex marks no Tera, Ancient or Future card. Up to Pitch Black, only these are not reprints.
  Tera: [ASC 73, ASC 121]
  one per deck: [N3 65-66, N4 106-113, N4 16, CEL CC10]
  Neo Unown: [WP 38, N2 14, N2 33, N2 47-51, N2 67-69, N3 39-40, N3 58, N4 27-30, N4 57-60, N4 86-89]
  any number per deck: [AR AR1-AR9, AR 94-96, DPP 50, DPP 53, DPP 56]
  optional starter: [MEG 28, CRZ 44, STS 96, CES 52, PR-SM 130, PAR 175]
  starts only going second: [CES 52, PR-SM 130]
  copies attacks: [SCR 58, SIT 136]
  cannot start: [VIV 66]
  barred from tournaments: [EVO 112, PR-SW 132, PR-SW 135-138, PR-SW 144, WP 24, CEL CC8, MISCP 1]
  # The name of a later card, with another effect.
  not a reprint:
    - TR 17  # Rainbow Energy
    - TR 80
    - G2 116  # Master Ball
    - E1 143
    - DX 88
    - DS 99
    - PK 78
    - BS 90  # Super Potion
    - BS2 117
    - BS 71  # Computer Search
    - BS2 101
    - BS 76  # Pokémon Breeder
    - BS2 105
    - LC 102
    - BS 85  # Pokémon Center
    - BS2 114
    - WP 40
    - BS 89  # Revive
    - G2 117  # Max Revive
    - BS 72  # Devolution Spray
    - E2 139  # Power Plant
    - HL 91  # Magnetic Storm
    - GE 99  # Leftovers
    - EVO 35  # Pikachu: CEL 5 has no Resistance
  # Worded a little differently from the later card, with no ruling either way.
  doubtful reprint:
    - HS 96  # Pokégear 3.0
    - MT 110  # Dusk Ball
    - MD 80
    - RS 88  # PokéNav
    - EM 81
    - CG 83
    - HL 90  # Life Herb
    - RG 93
    - E2 130  # Pokémon Fan Club
    - P4 9
    - E3 121  # Apricorn Maker
    - E3 126  # Friend Ball
    - DR 88  # TV Reporter
    - P2 11
    - DF 82
