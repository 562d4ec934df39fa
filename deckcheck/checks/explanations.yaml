# What `deckcheck explain` prints. The tests run each example and expect its code.
deck-size:
  severity: error
  rule: >-
    A deck has exactly 60 cards: 40 in Limited and 30 in a half deck. The counts in headers and
    totals are never trusted, and a card that is not recognised still counts.
  example: [4 Dreepy TWM 128, 55 Psychic Energy]
  mend: Add or cut cards. At an event, a list of the wrong size costs a game.
too-many-copies:
  severity: error
  rule: >-
    A deck may hold 4 cards with one name, summed over all their prints and languages. Basic Energy
    is exempt and Special Energy is not. Mewtwo, Mewtwo V, Mewtwo ex and Mewtwo-EX are four names;
    LV.X, δ and a Supporter's subtitle are not part of a name.
  example: [3 Ultra Ball SVI 196, 2 Ultra Ball BRS 150]
  mend: Cut copies until 4 remain.
no-basic-pokemon:
  severity: error
  rule: >-
    A deck needs a Basic Pokémon to start the game with. Fossils, dolls, Restored Pokémon, LEGEND
    halves and V-UNION pieces do not count, nor does Shedinja VIV 66.
  example: [4 Drakloak TWM 129]
  mend: Add Basic Pokémon. `deckcheck mulligan` shows how many are enough.
radiant-limit:
  severity: error
  rule: A deck may hold one Radiant Pokémon in all, not one of each.
  example: [1 Radiant Greninja ASR 46, 1 Radiant Charizard CRZ 20]
  mend: Keep one.
ace-spec-limit:
  severity: error
  rule: A deck may hold one ACE SPEC card in all, Trainers and Special Energy together.
  example: [1 Prime Catcher TEF 157, 1 Legacy Energy TWM 167]
  mend: Keep one.
card-limit:
  severity: error
  rule: >-
    Some cards print a limit of their own: one of each Prism Star, one Pokémon Star in all, one of
    each Neo-era Shining Pokémon, one Miracle Energy, and four Unown in all once a Neo-era Unown is
    in the deck.
  example: [2 Ditto ◇ LOT 154]
  mend: Cut copies down to the card's limit.
exclusive-cards:
  severity: error
  rule: >-
    A deck may use only one of Professor Juniper, Professor Sycamore and Professor's Research, and
    only one of Lysandre and Boss's Orders.
  example: [2 Professor Sycamore BKP 107, 2 Professor's Research SVI 189]
  mend: Keep one of the names, with up to 4 copies.
unknown-card:
  severity: error
  rule: >-
    No card in the data has this name, and the line cites no print that would identify it.
    Suggestions are never applied for you.
  example: [4 Ultra Bal]
  mend: >-
    Correct the spelling or add the set and number. For a new card or another language, run
    `deckcheck db update` or use `--cards`.
print-mismatch:
  severity: error when a Pokémon's number is another card's, else warning
  rule: >-
    The set and number are not those of the named card. The line is checked by its name. A judge
    cannot tell which Pokémon is meant, while a Trainer or an Energy needs only its name.
  example: [1 Dreepy TWM 130]
  mend: Copy the set and number from the card. `deckcheck card NAME` lists the prints.
missing-print:
  severity: warning
  rule: >-
    An official list gives the set and number of every Pokémon. In any format, so should a line
    whose name fits both a Basic and an evolution, such as Charizard EX.
  example: [4 Dreepy]
  format: standard
  mend: Add them from the bottom of the card.
unreadable-line:
  severity: warning, or error when the deck's size is wrong too
  rule: >-
    The line is not a card, a header, a total, a title or a comment, so it was not counted. If it
    may hold a card, the verdict is `unverified` at best.
  example: [4 Rare Candy, four Ultra Ball]
  mend: Start a card's line with its count in digits, and a note with `#`.
unverified-card:
  severity: warning
  rule: >-
    Something that the verdict depends on could not be checked: a card is newer than the data, a
    bare name fits cards that differ, a line was identified by its print alone, or the date is
    outside what the format's file knows. The verdict is then `unverified`, never `legal`.
  example: [2 Mega Kangaskhan ex DLR 90]
  mend: Run `deckcheck db update`, add the set and number, or use `--cards`.
not-in-format:
  severity: error
  rule: >-
    No print of this card is legal in the format on the date: it has rotated, its set is not legal
    yet, or it is too old. One legal print makes every print of the same card legal.
  example: [4 Iono PAL 185]
  format: standard
  mend: Replace the card. `deckcheck card NAME` shows where each card of that name is legal.
banned-card:
  severity: error
  rule: >-
    The card is on the format's ban list on the date. A ban covers the card's reprints, but not
    other Pokémon with its name.
  example: [1 Lysandre's Trump Card PHF 99]
  format: expanded
  mend: Replace the card.
rule-box:
  severity: error
  rule: >-
    Gym Leader Challenge allows no ACE SPEC and no card with a Rule Box: ex, EX, GX, V, VMAX, VSTAR,
    V-UNION, BREAK, Radiant and Prism Star.
  example: [1 Dragapult ex TWM 130]
  format: glc
  mend: Replace the card.
single-type:
  severity: error
  rule: >-
    In Gym Leader Challenge all the Pokémon share one type. A dual-type card needs one match, and
    Colorless is a type like any other.
  example: [1 Dreepy TWM 128, 1 Drakloak TWM 129, 1 Budew PRE 4]
  format: glc
  mend: Replace the Pokémon of other types.
odds-requirement:
  severity: error
  rule: The deck misses a figure under `require` in deckcheck.yaml, or the figure cannot be worked out.
  example: [4 Dreepy TWM 128]
  config: "require: [{odds: mulligan, at_most: 25%}]"
  mend: Change the deck. `deckcheck odds LIST QUERY --tune` shows which change helps most.
replaced-card:
  severity: warning when it changes a fact that the rules use, else advice
  rule: A card in your card file takes the place of one that the card data has.
  example: [1 Iono PAL 185]
  config: "cards: own.yaml"
  files: {own.yaml: "cards: [{name: Iono, kind: Item, set: PAL, number: 185}]"}
  mend: Take the card out of the file, unless the card data is wrong.
empty-format:
  severity: warning
  rule: The format's file sets no rule, so any deck that meets the deck-building rules passes.
  example: [4 Iono PAL 185]
  format: empty.yaml
  files: {empty.yaml: ""}
  mend: "Add a key such as `extends: standard`."
format-comment:
  severity: advice
  rule: A `# format:` comment in the list outranks the format in deckcheck.yaml.
  example: ["# format: expanded", 4 Iono PAL 185]
  config: "format: standard"
  mend: Delete the comment, or give `--format`, which outranks both.
balance:
  severity: advice
  rule: >-
    About 20 Pokémon, 20 Trainers and 20 Energy make an easy first deck. This is no rule, and
    tournament decks play far more Trainers. It appears when a kind is more than 5 away from 20.
  example: [4 Dreepy TWM 128, 56 Psychic Energy]
  mend: Nothing needs mending. `--ignore balance` hides it.
evolution-line:
  severity: advice
  rule: >-
    The deck has nothing that this Pokémon evolves from, so it may never reach play. A Basic Pokémon
    with Rare Candy counts for a Stage 2. The pieces of a V-UNION must share one artwork.
  example: [2 Charmeleon MEW 5]
  mend: Add the earlier stage, unless another card puts this one into play.
energy-mismatch:
  severity: advice
  rule: >-
    The deck's Energy can pay for none of this Pokémon's attacks. Pokémon that have an Ability, or
    that evolve in this deck, are left out.
  example: [4 Pikachu BS 58, 4 Lapras FO 10, 20 Lightning Energy]
  mend: Add Energy of the missing type, or choose another Pokémon.
