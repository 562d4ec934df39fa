# What cards do in a simulated game. docs/extending.md has the vocabulary.

cards:
  # Draw
  Professor's Research: {do: [{discard_hand: me}, {draw: 7}]}
  Professor Juniper: {do: [{discard_hand: me}, {draw: 7}]}
  Professor Sycamore: {do: [{discard_hand: me}, {draw: 7}]}
  Carmine: {on_first_turn: true, do: [{discard_hand: me}, {draw: 5}]}
  Lillie's Determination:
    do: [{shuffle_in: me}, {draw: 6}, {draw: 2, if: 6 Prizes left}]
  Cynthia: {do: [{shuffle_in: me}, {draw: 6}]}
  Youngster: {do: [{shuffle_in: me}, {draw: 5}]}
  Shauna: {do: [{shuffle_in: me}, {draw: 5}]}
  Judge: {do: [{shuffle_in: both}, {draw: 4, who: both}]}
  Iono: {do: [{shuffle_in: both, to: bottom}, {draw_per_prize: both}]}
  N: {do: [{shuffle_in: both}, {draw_per_prize: both}]}
  Marnie: {do: [{shuffle_in: both, to: bottom}, {draw: 5}, {draw: 4, who: opponent}]}
  Roxanne:
    if: opponent has at most 3 Prizes
    do: [{shuffle_in: both}, {draw: 6}, {draw: 2, who: opponent}]
  Unfair Stamp:
    if: Knocked Out last turn
    do: [{shuffle_in: both}, {draw: 5}, {draw: 2, who: opponent}]
  Nemona: {do: [{draw: 3}]}
  Hop: {do: [{draw: 3}]}
  Hau: {do: [{draw: 3}]}
  Cheren: {do: [{draw: 3}]}
  Tierno: {do: [{draw: 3}]}
  Friends in Paldea: {do: [{draw: 3}]}
  Team Rocket's Ariana:
    do: [{draw_until: 8, if: all are (named Team Rocket's)}, {draw_until: 5}]
  Team Rocket's Factory: {if: played (named Team Rocket), do: [{draw: 2}]}

  # Search for Pokémon
  Ultra Ball: {discard_first: {copies: 2}, do: [{search: Pokémon}]}
  Quick Ball: {discard_first: {copies: 1}, do: [{search: Basic Pokémon}]}
  Nest Ball: {do: [{search: Basic Pokémon, to: bench}]}
  Master Ball: {do: [{search: Pokémon}]}
  Poké Ball: {do: [{search: Pokémon, on_heads: true}]}
  Great Ball: {do: [{look: 7, take: Pokémon}]}
  Level Ball: {do: [{search: "Pokémon, HP <= 90"}]}
  Poké Pad: {do: [{search: "Pokémon, no Rule Box"}]}
  Buddy-Buddy Poffin: {do: [{search: "Basic Pokémon, HP <= 70", copies: 2, to: bench}]}
  Battle VIP Pass: {if: first turn, do: [{search: Basic Pokémon, copies: 2, to: bench}]}
  Precious Trolley: {do: [{search: Basic Pokémon, copies: 5, to: bench}]}
  Hop's Bag: {do: [{search: "Basic Pokémon, named Hop's", copies: 2, to: bench}]}
  Evolution Incense: {do: [{search: Evolution}]}
  Hyper Aroma: {do: [{search: Stage 1, copies: 3}]}
  Tera Orb: {do: [{search: Tera}]}
  Mega Signal: {do: [{search: Mega}]}
  Jacq: {do: [{search: Evolution, copies: 2}]}
  Cyrano: {do: [{search: ex, copies: 3}]}
  Lance: {do: [{search: "Pokémon, Dragon", copies: 3}]}
  Dawn: {do: [{search: Basic Pokémon}, {search: Stage 1}, {search: Stage 2}]}
  Team Rocket's Proton:
    on_first_turn: true
    do: [{search: "Basic Pokémon, named Team Rocket's", copies: 3}]
  Artazon: {do: [{search: "Basic Pokémon, no Rule Box", to: bench}]}
  Spikemuth Gym: {do: [{search: "Pokémon, named Marnie's"}]}

  # Search for other cards
  Arven: {do: [{search: Item}, {search: Tool}]}
  Irida: {do: [{search: "Pokémon, Water"}, {search: Item}]}
  Hilda: {do: [{search: Evolution}, {search: Energy}]}
  Colress's Tenacity: {do: [{search: Stadium}, {search: Energy}]}
  Team Rocket's Petrel: {do: [{search: Trainer}]}
  Team Rocket's Transceiver: {do: [{search: "Supporter, named Team Rocket"}]}
  Secret Box:
    discard_first: {copies: 3}
    do: [{search: Item}, {search: Tool}, {search: Supporter}, {search: Stadium}]
  Town Store: {do: [{search: Tool}]}
  Pokégear 3.0: {do: [{look: 7, take: Supporter}]}
  Roto-Stick: {do: [{look: 4, take: Supporter, copies: 4}]}
  Bug Catching Set: {do: [{look: 7, take: "Pokémon, Grass or Basic Energy, Grass", copies: 2}]}
  PokéStop: {do: [{look: 3, take: Item, copies: 3, rest: discard}]}
  Fighting Gong: {do: [{search: "Basic Pokémon, Fighting or Basic Energy, Fighting"}]}
  Fog Crystal: {do: [{search: "Basic Pokémon, Psychic or Basic Energy, Psychic"}]}

  # Energy
  Energy Search: {do: [{search: Basic Energy}]}
  Earthen Vessel: {discard_first: {copies: 1}, do: [{search: Basic Energy, copies: 2}]}
  Crispin:
    do:
      - {search: Basic Energy}
      - {attach: Basic Energy, origin: deck, different: true, if: a card was taken}
  Electric Generator:
    do:
      - {look: 5, take: "Basic Energy, Lightning", copies: 2, to: Pokémon, onto: Lightning, benched: true}
  Dark Patch:
    do: [{attach: "Basic Energy, Darkness", origin: discard, onto: Darkness, benched: true}]
  Wondrous Patch:
    do: [{attach: "Basic Energy, Psychic", origin: discard, onto: Psychic, benched: true}]
  N's PP Up: {do: [{attach: Basic Energy, origin: discard, onto: named N's, benched: true}]}
  Professor Sada's Vitality:
    do:
      - {attach: Basic Energy, origin: discard, onto: Ancient, copies: 2, one_each: true}
      - {draw: 3, if: a card was taken}
  Energy Switch: {do: [{move_energy: Basic Energy}]}
  Crushing Hammer: {do: [{discard_energy: Energy, theirs: true, on_heads: true}]}
  Enhanced Hammer: {do: [{discard_energy: Special Energy, theirs: true}]}

  # Recover
  Night Stretcher: {do: [{recover: Pokémon or Basic Energy}]}
  Lana's Aid: {do: [{recover: "Pokémon, no Rule Box or Basic Energy", copies: 3}]}
  Max Rod: {do: [{recover: Pokémon or Basic Energy, copies: 5}]}
  Energy Retrieval: {do: [{recover: Basic Energy, copies: 2}]}
  Superior Energy Retrieval:
    {discard_first: {copies: 2}, do: [{recover: Basic Energy, copies: 4, except_newest: 2}]}
  VS Seeker: {do: [{recover: Supporter}]}
  Super Rod: {do: [{recover: Pokémon or Basic Energy, copies: 3, to: deck}]}
  Sacred Ash: {do: [{recover: Pokémon, copies: 5, to: deck}]}
  Energy Recycler: {do: [{recover: Basic Energy, copies: 5, to: deck}]}
  Pal Pad: {do: [{recover: Supporter, copies: 2, to: deck}]}
  Training Court: {do: [{recover: Basic Energy}]}
  Levincia: {do: [{recover: "Basic Energy, Lightning", copies: 2}]}

  # The board
  Rare Candy: {do: [{rare_candy: true}]}
  Switch: {do: [{switch: card}]}
  Boss's Orders: {do: [{gust: card}]}
  Lysandre: {do: [{gust: card}]}
  Counter Catcher: {if: behind on Prizes, do: [{gust: card}]}
  Pokémon Catcher: {do: [{gust: card, on_heads: true}]}
  Prime Catcher: {do: [{gust: card}, {switch: card}]}
  Guzma: {do: [{gust: card}, {switch: card}]}
  Professor Turo's Scenario: {do: [{pick_up: card}]}
  Penny: {do: [{pick_up: Basic Pokémon, attachments: hand}]}
  Scoop Up Cyclone: {do: [{pick_up: card, attachments: hand}]}
  Potion: {do: [{heal: 30}]}
  Jumbo Ice Cream: {do: [{heal: 80, only_active: true, with_energy: 3}]}
  Full Heal: {do: [{cure: true}]}
  Dangerous Laser: {do: [{inflict: Burned}, {inflict: Confused}]}
  Xerosic's Machinations: {do: [{opponent_discards_to: 3}]}
  Black Belt's Training: {do: [{boost: {damage: 40, against: ex}}]}
  Premium Power Pro: {do: [{boost: {damage: 30, to: Fighting}}]}
  Power Tablet: {do: [{boost: {damage: 30, to: Fusion Strike}}]}

  # Lasting bonuses
  Air Balloon: {bonus: {retreat: -2}}
  Float Stone: {bonus: {retreat: -9}}
  Hero's Cape: {bonus: {hp: 100}}
  Bravery Charm: {bonus: {hp: 50, to: Basic Pokémon}}
  Cynthia's Power Weight: {bonus: {hp: 70, to: named Cynthia's}}
  Vitality Band: {bonus: {damage: 10}}
  Muscle Band: {bonus: {damage: 20}}
  Choice Belt: {bonus: {damage: 30, against: V}}
  Maximum Belt: {bonus: {damage: 50, against: ex}}
  Brave Bangle: {bonus: {damage: 30, to: no Rule Box, against: ex}}
  Beach Court: {bonus: {retreat: -1, to: Basic Pokémon}}
  N's Castle: {bonus: {retreat: -9, to: named N's}}
  Gravity Mountain: {bonus: {hp: -30, to: Stage 2}}

  # Special Energy. What each provides is in the card data.
  Double Colorless Energy: {}
  Double Turbo Energy: {bonus: {damage: -20}}
  Growing Grass Energy: {bonus: {hp: 20, to: Grass}}
  Boomerang Energy: {comes_back: true}
  Burning Energy: {comes_back: true, attaches_to: Fire}
  Team Rocket's Energy: {attaches_to: named Team Rocket's}
  Prism Energy: {provides_more: {to: Basic Pokémon, units: [Any]}}
  Neo Upper Energy: {provides_more: {to: Stage 2, units: [Any, Any]}}
  Ignition Energy:
    lasts_one_turn: true
    provides_more: {to: Evolution, units: [Colorless, Colorless, Colorless]}
  Triple Acceleration Energy: {attaches_to: Evolution, lasts_one_turn: true}
  Jet Energy: {if: Benched, do: [{switch: card}]}
  Enriching Energy: {do: [{draw: 4}]}
  Capture Energy: {do: [{search: Basic Pokémon, to: bench}]}
  Telepathic Psychic Energy:
    if: it is (Psychic)
    do: [{search: "Basic Pokémon, Psychic", copies: 2, to: bench}]

abilities:
  # Draw
  Fezandipiti ex / Flip the Script:
    {use: once a turn in all, if: Knocked Out last turn, do: [{draw: 3}]}
  Mega Kangaskhan ex / Run Errand: {use: once a turn in all, if: Active, do: [{draw: 2}]}
  Gholdengo ex / Coin Bonus: {do: [{draw: 1}, {draw: 1, if: Active}]}
  Mew ex / Restart: {do: [{draw_until: 3}]}
  Bibarel / Industrious Incisors: {do: [{draw_until: 5}]}
  Kirlia / Refinement: {discard_first: {copies: 1}, do: [{draw: 2}]}
  N's Zoroark ex / Trade: {discard_first: {copies: 1}, do: [{draw: 2}]}
  Zoroark-GX / Trade: {discard_first: {copies: 1}, do: [{draw: 2}]}
  Radiant Greninja / Concealed Cards: {discard_first: {copies: 1, cards: Energy}, do: [{draw: 2}]}
  Lunatone / Lunar Cycle:
    use: once a turn in all
    if: have (named Solrock)
    discard_first: {copies: 1, cards: "Basic Energy, Fighting"}
    do: [{draw: 3}]
  Squawkabilly ex / Squawk and Seize:
    {use: once a turn in all, if: first turn, do: [{discard_hand: me}, {draw: 6}]}
  Dudunsparce / Run Away Draw: {do: [{draw: 3}, {pick_up: card, to: deck, attachments: deck}]}
  Kadabra / Psychic Draw: {use: when evolved, do: [{draw: 2}]}
  Alakazam / Psychic Draw: {use: when evolved, do: [{draw: 3}]}

  # Search
  Drakloak / Recon Directive: {do: [{look: 2, take: card, rest: bottom}]}
  Mew / Mysterious Tail: {if: Active, do: [{look: 6, take: Item}]}
  Tatsugiri / Attract Customers: {if: Active, do: [{look: 6, take: Supporter}]}
  Pidgeot ex / Quick Search: {use: once a turn in all, do: [{search: card}]}
  Miraidon ex / Tandem Unit: {do: [{search: "Basic Pokémon, Lightning", copies: 2, to: bench}]}
  Genesect ex / Metallic Signal: {do: [{search: "Evolution, Metal", copies: 2}]}
  Cynthia's Gabite / Champion's Call: {do: [{search: "Pokémon, named Cynthia's"}]}
  Fan Rotom / Fan Call:
    use: once a turn in all
    if: first turn
    do: [{search: "Pokémon, Colorless, HP <= 100", copies: 3}]
  Noctowl / Jewel Seeker: {use: when evolved, if: have (Tera), do: [{search: Trainer, copies: 2}]}
  Drizzile / Shady Dealings: {use: when evolved, do: [{search: Trainer}]}
  Inteleon / Shady Dealings: {use: when evolved, do: [{search: Trainer, copies: 2}]}
  Lumineon V / Luminous Sign: {use: when benched, do: [{search: Supporter}]}
  Tapu Lele-GX / Wonder Tag: {use: when benched, do: [{search: Supporter}]}
  Meowth ex / Last-Ditch Catch:
    {use: when benched, if: unused Last-Ditch Catch, do: [{search: Supporter}]}

  # Energy
  Teal Mask Ogerpon ex / Teal Dance:
    do: [{attach: "Basic Energy, Grass", origin: hand, to: self}, {draw: 1, if: a card was taken}]
  Team Rocket's Spidops / Charging Up: {do: [{attach: Basic Energy, origin: discard, to: self}]}
  Gardevoir ex / Psychic Embrace:
    use: as often as you like
    do: [{attach: "Basic Energy, Psychic", origin: discard, onto: Psychic, counters: 2}]
  Baxcalibur / Super Cold:
    {use: as often as you like, do: [{attach: "Basic Energy, Water", origin: hand}]}
  Charizard ex / Infernal Reign:
    {use: when evolved, do: [{attach: "Basic Energy, Fire", origin: deck, copies: 3}]}
  Archaludon ex / Assemble Alloy:
    use: when evolved
    do: [{attach: "Basic Energy, Metal", origin: discard, onto: Metal, copies: 2}]
  Marnie's Grimmsnarl ex / Punk Up:
    use: when evolved
    do: [{attach: "Basic Energy, Darkness", origin: deck, onto: named Marnie's, copies: 5}]

  # The board
  Latias ex / Skyliner: {bonus: {retreat: -9, to: Basic Pokémon}}
  Dusclops / Cursed Blast: {do: [{counters: 5}, {knock_out: self}]}
  Dusknoir / Cursed Blast: {do: [{counters: 13}, {knock_out: self}]}

attacks:
  Dragapult ex / Phantom Dive: {do: [{counters: 6, benched: true}]}
  Charmeleon / Fire Blast: {do: [{discard_energy: Energy}]}
  Arcanine / Dynamite Fang: {do: [{discard_energy: Fire, copies: 2}]}
  Arcanine / Torrid Torrent:
    do: [{attach: "Basic Energy, Fire", origin: discard, copies: 2, to: self}]
  Duskull / Come and Get You: {do: [{recover: named Duskull, copies: 3, to: bench}]}
