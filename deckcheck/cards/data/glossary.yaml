# The game's words, for `deckcheck explain`. `also` has a word's other forms, and
# glossary.cs.yaml has the same entries in Czech.
# Case, accents, spaces, hyphens and a plural's "s" are ignored.

# Building a deck
deck:
  also: [decklist, copies, four copies]
  meaning: >-
    The 60 cards that you play with, shuffled and face down. It needs at least one Basic Pokémon,
    and may hold at most 4 cards of one name, however their prints differ. Basic Energy has no such
    limit. Any mix of Pokémon, Trainers and Energy is allowed; the rulebook suggests 12 to 15 Energy
    and 20 to 25 Trainers.
battle-deck:
  also: [theme deck, starter deck]
  meaning: >-
    A deck of 60 cards that is sold ready to play. It is a good way to learn, and you can improve it
    with your own cards. An older one may hold cards that have left Standard.
pilot:
  meaning: >-
    deckcheck's computer player; the rulebook has no such word. It plays the decks in `simulate`. In
    `play` it is your opponent, and it suggests a move for you, knowing only what you know.
ace-spec:
  meaning: >-
    A strong Trainer or Special Energy with ACE SPEC printed on it. A deck may hold one ACE SPEC
    card in all, not one of each.
radiant:
  also: [radiant pokemon]
  meaning: >-
    A Basic Pokémon whose name starts with Radiant. A deck may hold one Radiant Pokémon in all. It
    has a Rule Box, but gives only 1 Prize card.
prism-star:
  meaning: >-
    A card with ◇ in its name. A deck may hold one of each such name. It goes to the Lost Zone
    whenever it would go to the discard pile.
standard:
  meaning: >-
    The format of most tournaments. It allows the cards with the newest regulation marks, and older
    prints of those same cards. `deckcheck card NAME` says whether a card is in it.
expanded:
  meaning: >-
    A format that allows the cards from Black & White (2011) on, but for a list of banned ones. It
    does not rotate.
rotation:
  also: [rotate, rotated, rotating]
  meaning: >-
    About once a year, the cards with the oldest regulation mark leave Standard. The mark on the
    card decides, not its set, and an old print stays legal while the same card has a legal one.
    Rotated cards can still be played in Expanded, and at home.
regulation-mark:
  also: [mark, regulation]
  meaning: >-
    The small letter in a bottom corner of a card, such as H. Standard allows only the newest few
    letters. Basic Energy needs none.

# The cards
pokemon:
  meaning: >-
    The cards that fight. Each shows its stage, HP, type and attacks, and along the bottom its
    Weakness, Resistance and Retreat Cost. You have one Active Pokémon and up to 5 on the Bench.
basic:
  also: [basic pokemon]
  meaning: >-
    A Pokémon that goes into play straight from your hand. You need one to start the game. In your
    turn you may put as many on your Bench as there is room for.
evolution:
  also: [evolve, evolved, evolving, stage, stage 1, stage 2]
  meaning: >-
    Put a Stage 1 or Stage 2 card on top of the Pokémon that it names after "Evolves from". Nobody
    may evolve in their own first turn, and a Pokémon cannot evolve in the turn when it came into
    play or already evolved. It keeps its damage and attached cards. It loses its Special
    Conditions, the effects of attacks on it, and its earlier attacks and Abilities.
hp:
  also: [hit points, health]
  meaning: >-
    Hit Points: how much damage a Pokémon can take. It is Knocked Out once its damage is equal to
    its HP or more.
type:
  meaning: >-
    The symbol beside a Pokémon's HP, such as Fire or Water. An attack's damage has the type of the
    attacker, whatever Energy paid for it. That is what Weakness and Resistance look at.
weakness:
  also: [weaknesses, weak]
  meaning: >-
    The Active Pokémon takes more damage from attackers of the type that is printed as its Weakness:
    double, on today's cards. Weakness is applied before Resistance. It does not apply on the Bench,
    or to damage counters that an effect places.
resistance:
  also: [resist, resistant]
  meaning: >-
    The Active Pokémon takes less damage from attackers of the type that is printed as its
    Resistance: 30 less, on today's cards. It is applied after Weakness. It does not apply on the
    Bench, or to damage counters that an effect places.
ability:
  also: [abilities]
  meaning: >-
    Something that a Pokémon does besides attacking. Some Abilities are always on, and others say
    when you may use them. Using one does not end your turn, and it works from the Bench, unless the
    card says otherwise.
rule-box:
  meaning: >-
    A box on a card that gives it an extra rule. Pokémon ex, EX, GX and V, BREAK, Radiant and Prism
    Star cards have one. Some cards work only on Pokémon without a Rule Box, and the Gym Leader
    Challenge allows none.
ex:
  also: [pokemon ex]
  meaning: >-
    A stronger Pokémon that gives 2 Prize cards when it is Knocked Out. The ex is part of its name,
    so Mewtwo, Mewtwo ex and the older Mewtwo-EX are three names, and a deck may hold 4 of each.
mega:
  also: [mega evolution, mega ex]
  meaning: >-
    A Mega Evolution Pokémon ex gives 3 Prize cards. It can be a Basic, a Stage 1 or a Stage 2, and
    is played like any other. The older kind, such as M Venusaur-EX, gives 2, and evolving into it
    ends your turn.
v:
  also: [pokemon v, vstar, vmax, vstar power]
  meaning: >-
    A Pokémon V is a Basic that gives 2 Prize cards. It can evolve into a VSTAR, which also gives 2,
    or a VMAX, which gives 3. Each is a name of its own. You may use only one VSTAR Power in a game.
gx:
  also: [gx attack, tag team]
  meaning: >-
    A Pokémon-GX gives 2 Prize cards, and a TAG TEAM gives 3. You may use only one GX attack in a
    game, however many of your Pokémon have one.
tera:
  also: [tera pokemon]
  meaning: >-
    A Pokémon ex with the Tera label takes no damage from attacks while it is on the Bench. Effects
    can still place damage counters on it.
energy:
  also: [energies, basic energy, attach, attachment]
  meaning: >-
    The cards that pay for attacks and for retreating. Once in your turn you may attach one from
    your hand to any of your Pokémon, of any type. Attacking does not use it up, unless the attack
    says so. A deck may hold any number of basic Energy.
special-energy:
  also: [special energies, double energy]
  meaning: >-
    An Energy card with text of its own; some provide two Energy, or several types. Attaching one is
    your attachment for the turn. A deck may hold at most 4 of one name, and a search for basic
    Energy cannot find it.
colorless:
  also: [colourless]
  meaning: >-
    The white star. In a cost, any type of Energy pays for it. It does not work the other way round:
    Colorless Energy cannot pay for a Fire or any other symbol.
trainer:
  meaning: >-
    The cards that help you: they draw, search, heal and switch. The four kinds are Items,
    Supporters, Pokémon Tools and Stadiums, and each has its own limit in a turn.
item:
  meaning: >-
    A Trainer that you play, carry out and discard. You may play as many as you like in your turn,
    before you attack.
supporter:
  meaning: >-
    A strong Trainer that you play, carry out and discard. You may play only one in a turn. The
    player who goes first may play none in their first turn, unless the card says so.
tool:
  also: [pokemon tool]
  meaning: >-
    A Trainer that you attach to one of your Pokémon, where it stays. You may play as many as you
    like in a turn, but only onto Pokémon that have none: a new Tool cannot replace an old one.
stadium:
  meaning: >-
    A Trainer that stays in play and works for both players. You may play one in a turn, and it
    discards the Stadium that was there. You cannot play one with the same name as the one in play.

# The table
active:
  also: [active pokemon, active spot, defending pokemon]
  meaning: >-
    Your Pokémon in front. Only it can attack, retreat or have a Special Condition, and attacks hit
    it unless they say otherwise. When it leaves play, you choose one from your Bench to replace it.
bench:
  also: [benches, benched, benched pokemon]
  meaning: >-
    Where up to 5 of your Pokémon wait behind the Active one. They can evolve, take Energy and use
    Abilities, but not attack. You may leave it empty, but you then lose if your Active Pokémon is
    Knocked Out.
hand:
  also: [opening hand]
  meaning: >-
    The cards that you hold, hidden from your opponent. You start with 7, and there is no limit to
    how many you may have.
prizes:
  also: [prize card, prized, price card]
  meaning: >-
    Each player sets 6 cards from their deck aside, face down. When one of your opponent's Pokémon
    is Knocked Out, you take one of your own into your hand. You take 2 for a Pokémon ex, EX, GX, V
    or VSTAR, and 3 for a Mega ex, a VMAX, a V-UNION or a TAG TEAM. Taking your last one wins.
discard-pile:
  also: [discard, discarded]
  meaning: >-
    Where your used Trainers, discarded Energy and Knocked Out Pokémon go. It lies face up, and
    either player may look through it. It is not shuffled back when your deck runs out.
lost-zone:
  meaning: A face-up pile for cards that are out of the game. Nothing brings them back.
damage-counter:
  also: [counter]
  meaning: >-
    A marker for 10 damage; dice will do. Counters stay when a Pokémon retreats or evolves. An
    effect that places counters does no damage, so Weakness and Resistance do not change it.
coin:
  also: [coin flip, flip, heads, tails]
  meaning: >-
    Many cards have you flip a coin; on a Pokémon coin, the picture is heads. A flip also starts the
    game: its winner chooses who goes first, before anyone sees a hand.

# Playing
setup:
  also: [start]
  meaning: >-
    Flip a coin, and let the winner choose who goes first. Shuffle and draw 7 cards. Put a Basic
    Pokémon face down as your Active Pokémon, and up to 5 more on the Bench if you like. Set 6 Prize
    cards aside, take any extra cards for mulligans, and turn the Pokémon over.
mulligan:
  meaning: >-
    If your first 7 cards hold no Basic Pokémon, show them, shuffle them back and draw 7 again,
    until they do. A hand with a Basic must be kept. Once the Prize cards are set aside, your
    opponent may draw up to one card for each mulligan that you took more than they did.
turn:
  meaning: >-
    First draw a card. Then, in any order, you may bench Basic Pokémon, evolve, use Abilities and
    play Items and Tools; and, once each, attach an Energy, play a Supporter, play a Stadium and
    retreat. Last, you may attack, which ends the turn.
first-turn:
  also: [going first, going second]
  meaning: >-
    Both players draw a card in their first turn, and neither may evolve in it. The player who goes
    first also may not attack or play a Supporter. A card's own text can allow any of these.
draw:
  also: [drawing]
  meaning: >-
    Take the top card of your deck into your hand. You must draw one at the start of your turn, and
    lose if you cannot. If a card tells you to draw more than you have, just draw what is left.
attack:
  also: [attacking, attack cost, cost]
  meaning: >-
    Your Active Pokémon may use one attack if it holds the Energy shown beside it. The Energy stays
    attached, unless the attack says otherwise. You never have to attack, and doing so ends your
    turn.
damage:
  meaning: >-
    Start with the attack's number, and apply the effects on the attacker. Then apply Weakness, then
    Resistance, and last the effects on the Pokémon that is hit. Put a damage counter on it for each
    10 that is left.
retreat:
  also: [retreat cost, retreated, retreating]
  meaning: >-
    Once in your turn you may swap your Active Pokémon with a Benched one, by discarding as much
    Energy from it as its Retreat Cost shows. No cost means that it is free, and a card that
    provides two Energy pays for two. It keeps its damage and loses its Special Conditions, and the
    new Active Pokémon may still attack. An Asleep or Paralyzed Pokémon cannot retreat.
switch:
  also: [switching, switched]
  meaning: >-
    A card's effect swaps the Active Pokémon with a Benched one. That is not a retreat: it costs no
    Energy, works while Asleep or Paralyzed, and leaves you your retreat for the turn.
heal:
  also: [healing, healed]
  meaning: >-
    Take damage counters off a Pokémon, one for each 10 damage healed. Its Special Conditions stay,
    unless the card says otherwise.
knock-out:
  also: [knocked out, ko]
  meaning: >-
    A Pokémon whose damage reaches its HP goes to the discard pile, with all the cards on and under
    it. The other player takes Prize cards for it. If it was Active, its owner then chooses a new
    Active Pokémon from the Bench.
winning:
  also: [win, lose, losing, tie, tiebreaker]
  meaning: >-
    You win when you take your last Prize card, when your opponent has no Pokémon in play, or when
    they cannot draw at the start of their turn. If both players win at once, winning in two ways
    beats winning in one. Otherwise you play a new game, with 6 Prize cards, until one player leads
    in Prize cards taken.
deck-out:
  also: [decked out]
  meaning: >-
    You lose if your deck is empty when you must draw at the start of your turn. An empty deck at
    any other time does not lose the game.

# Special Conditions
special-condition:
  also: [condition, status]
  meaning: >-
    Asleep, Burned, Confused, Paralyzed and Poisoned. Only the Active Pokémon can have them, and all
    end when it evolves or goes to the Bench in any way. Of Asleep, Confused and Paralyzed only the
    newest counts, while Burned and Poisoned can be added to any other.
checkup:
  also: [pokemon checkup, between turns]
  meaning: >-
    The step after every turn, for both players' Pokémon. Deal with Poisoned, Burned, Asleep and
    Paralyzed, in that order; Confused does nothing here. Then any Pokémon with no HP left is
    Knocked Out.
poisoned:
  also: [poison, poisoning]
  meaning: >-
    Put a Poison marker on the Pokémon. It gets 1 damage counter at every Checkup, after your turn
    and your opponent's. That lasts until it evolves, goes to the Bench or is cured by a card.
burned:
  also: [burn, burnt, burning]
  meaning: >-
    Put a Burn marker on the Pokémon. At every Checkup it gets 2 damage counters, and then its owner
    flips a coin: heads ends the Burn. So does evolving or going to the Bench.
asleep:
  also: [sleep, sleeping]
  meaning: >-
    Turn the card counterclockwise. The Pokémon cannot attack or retreat. At every Checkup its owner
    flips a coin, and it wakes up on heads. Evolving or going to the Bench also wakes it.
paralyzed:
  also: [paralysed, paralysis, paralyze, paralyse]
  meaning: >-
    Turn the card clockwise. The Pokémon cannot attack or retreat. It recovers at the Checkup after
    its owner's next turn, or when it evolves or goes to the Bench.
confused:
  also: [confusion, confuse]
  meaning: >-
    Turn the card upside down. Flip a coin when the Pokémon attacks: on tails the attack fails, the
    Pokémon gets 3 damage counters, and your turn ends. It may retreat with no flip. It stays
    Confused until it evolves, goes to the Bench or is cured by a card.
