"""Drawing, and what becomes of each player's hand."""

from tests.game.cards.kit import (
    ANCIENT,
    CHARM,
    FOE,
    FRIEND,
    GADGET,
    GRUNT,
    JUNK,
    OTHER,
    PLAIN,
    ROCKETS,
    THIS,
    F,
    G,
    R,
    Trial,
    W,
    cases,
    covers,
    mon,
)

LOST = {"lost": ROCKETS}


def dealt(name, coins="", **setup):
    """I hold two Fire Energy and they hold seven Water Energy, over decks of other cards."""
    table = Trial(name, **setup)
    table.me.hand += [R] * 2
    table.them.hand += [W] * 7
    return table.go(coins=coins)


@cases(
    "drawn, kept, setup",
    (("Cheren", "Friends in Paldea", "Hau", "Hop", "Nemona", "Tierno", "Ryme"), 3, 2, {}),
    (("Professor Juniper", "Professor Sycamore", "Professor's Research"), 7, 0, {}),
    ("Carmine", 5, 0, {"turn": 1}),
    ("Roark", 2, 2, {}),
    ("Morty's Conviction", 3, 1, {"theirs": [FOE] * 4}),
    ("Gwynn", 6, 2, {"hand": [PLAIN] * 2}),
    ("Gwynn", 3, 2, {"hand": [PLAIN]}),
    ("Surfer", 3, 2, {"mine": [PLAIN, OTHER]}),
    ("Team Rocket's Ariana", 3, 2, {"mine": [ROCKETS, PLAIN]}),
    ("Team Rocket's Ariana", 6, 2, {"mine": [ROCKETS, ROCKETS]}),
    ("Professor Sada's Vitality", 3, 2, {"mine": [ANCIENT] * 2, "discard": [G]}),
    ("Zisu", 6, 2, {}),
    ("Prism Tower", 1, 0, {}),
    ("Team Rocket's Factory", 2, 2, {"after": GRUNT}),
    ("Enriching Energy", 4, 2, {"by": "attaching"}),
    (("Kirlia / Refinement", "N's Zoroark ex / Trade", "Zoroark-GX / Trade"), 2, 1, {}),
    ("Radiant Greninja / Concealed Cards", 2, 1, {}),
    ("Revavroom / Rumbling Engine", 5, 1, {}),
    ("Bibarel / Industrious Incisors", 3, 2, {}),
    ("Mew ex / Restart", 1, 2, {}),
    ("Fezandipiti ex / Flip the Script", 3, 2, LOST),
    (("Gholdengo ex / Coin Bonus", "Mega Kangaskhan ex / Run Errand"), 2, 2, {}),
    ("Gholdengo ex / Coin Bonus", 1, 2, {"mine": [PLAIN, THIS]}),
    ("Dudunsparce / Run Away Draw", 3, 2, {"mine": [PLAIN, THIS]}),
    ("Lunatone / Lunar Cycle", 3, 2, {"mine": [THIS, mon("Solrock")], "hand": [F]}),
    ("Squawkabilly ex / Squawk and Seize", 6, 0, {"turn": 1}),
    ("Teal Mask Ogerpon ex / Teal Dance", 1, 2, {"hand": [G]}),
    ("Kadabra / Psychic Draw", 2, 2, {"by": "evolving"}),
    ("Alakazam / Psychic Draw", 3, 2, {"by": "evolving"}),
)
def test_drawing(name, drawn, kept, setup):
    table = dealt(name, **setup)
    assert (table.me.hand.count(JUNK), table.me.hand.count(R)) == (drawn, kept)
    assert table.me.discard.count(R) == 2 - kept
    assert table.them.hand == [W] * 7


@cases(
    "my_size, their_size, setup",
    (("Shauna", "Youngster"), 5, 7, {}),
    ("Cynthia", 6, 7, {}),
    ("Lillie's Determination", 8, 7, {}),
    ("Lillie's Determination", 6, 7, {"prizes": 5}),
    ("Lacey", 4, 7, {"their_prizes": 4}),
    ("Lacey", 8, 7, {"their_prizes": 3}),
    ("Judge", 4, 4, {}),
    (("N", "Iono"), 5, 2, {"prizes": 5, "their_prizes": 2}),
    ("Marnie", 5, 4, {}),
    ("Roxanne", 6, 2, {"their_prizes": 3}),
    ("Harlequin", 5, 3, {"coins": "H"}),
    ("Harlequin", 3, 5, {"coins": "T"}),
    ("Unfair Stamp", 5, 2, LOST),
    ("Team Rocket's Archer", 5, 3, LOST),
    ("Special Red Card", 2, 3, {"their_prizes": 3}),
    ("Jubilife Village", 5, 8, {}),  # The turn ends, so they have drawn.
)
def test_a_new_hand_from_the_deck(name, my_size, their_size, setup):
    table = dealt(name, **setup)
    assert (len(table.me.hand), len(table.them.hand)) == (my_size, their_size)
    assert (table.me.hand + table.me.deck).count(R) == 2
    assert (table.them.hand + table.them.deck).count(W) == 7


@cases("drawn", ("Iono", 3), ("Marnie", 4), ("Special Red Card", 3), ("Meddling Memo", 7))
def test_their_hand_goes_to_the_bottom(name, drawn):
    table = dealt(name, their_prizes=3)
    assert (table.them.hand, table.them.deck[:7]) == ([JUNK] * drawn, [W] * 7)


@cases(
    "my_size, their_size",
    ("Xerosic's Machinations", 8, 3),
    ("Hand Trimmer", 5, 5),
)
def test_discarding_down(name, my_size, their_size):
    table = dealt(name, hand=[R] * 6)
    assert (len(table.me.hand), len(table.them.hand)) == (my_size, their_size)
    assert table.them.discard == [W] * (7 - their_size)


@covers("Eri")
def test_eri_discards_two_of_their_items():
    table = Trial("Eri", their_hand=[FRIEND, CHARM, GADGET, GADGET, GADGET]).go()
    assert (table.them.hand, table.them.discard) == ([FRIEND, CHARM, GADGET], [GADGET] * 2)
