import csv
import io
from pathlib import Path

import openpyxl
import pytest

from deckcheck.building.collection_file import CollectionFile
from deckcheck.building.ownership import ON_A_WISH_LIST
from deckcheck.support import DeckcheckError
from tests.decks import read

EXPORTS = Path(__file__).with_name("exports")
TABLE = [
    ["Quantity", "Name", "Set", "Card Number"],
    ["3", "Fuecoco", "Scarlet & Violet", "036/198"],
    ["2", "Flabébé", "Scarlet & Violet", "091"],
    ["1", "Fuecoco", "Scarlet & Violet", "036/198"],
]
IN_THE_TABLE = {"Fuecoco SVI 36": 4, "Flabébé SVI 91": 2}


@pytest.fixture
def load(bundled, write):
    def load(content):
        collection = CollectionFile(bundled, str(write("cards", content))).read()
        owned = {str(card): copies for card, copies in collection.owned.items()}
        return owned, [(row.line, row.reason) for row in collection.unread]

    return load


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "path", sorted(set(EXPORTS.iterdir()) - {EXPORTS / "cardmarket.csv"}), ids=lambda p: p.name
)
def test_every_trackers_export_holds_the_same_cards(load, path):
    owned, _ = load(path.read_bytes())
    assert sum(owned.values()) == 25
    assert (owned["Fuecoco SVI 36"], owned["Eevee PRE 74"], owned["Charmander MEW 4"]) == (4, 2, 4)


def test_cardmarket_is_refused_by_name(load):
    with pytest.raises(DeckcheckError, match="Cardmarket's export holds only"):
        load((EXPORTS / "cardmarket.csv").read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("above", [[], [["Our cards", "", "", ""], ["", "", "", ""]]])
def test_however_a_spreadsheet_saves_it(load, encoding, delimiter, above):
    text = as_csv([*above, *TABLE, ["", "", "", ""]], delimiter=delimiter)
    assert load(text.encode(encoding)) == (IN_THE_TABLE, [])


@pytest.mark.parametrize("number", ["91", "91.0", '="091"', "'091", "#91", "091 / 198"])
def test_however_a_spreadsheet_keeps_a_number(load, number):
    rows = [*TABLE[:2], ["2.0", "Flabébé", "SVI", number], TABLE[3]]
    assert load(as_csv(rows)) == (IN_THE_TABLE, [])


def test_a_workbook_with_a_sheet_for_each_binder(load):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [TABLE[0], [3, "Fuecoco", "SVI", 36], [2, "Flabébé", "SVI", 91]]:
        book.active.append(row)
    book.create_sheet().append(["1 Fuecoco SVI 36"])
    book.create_sheet("Wishlist").append(["4 Fuecoco SVI 36"])
    book.save(saved)
    assert load(saved.getvalue()) == (IN_THE_TABLE, [(1, ON_A_WISH_LIST)])


@pytest.mark.parametrize(
    ("titles", "cells", "copies"),
    [
        ("How many", "3", 3),
        ("Qty owned,Trade quantity", "3,1", 3),
        ("Trade quantity,No. of copies", "1,3", 3),
        ("Total", "3", 3),
        ("Normal,Reverse Holo", "2,2", 4),
        ("Normal Qty,Reverse Qty", "1,2", 3),
        ("Quantity,Foil Quantity,Foil", "1,2,true", 3),
        ("Total Quantity,Foil Quantity", "3,2", 3),
        ("Collected", "yes", 1),
        ("Quantity,Want", "3,1", 3),
    ],
)
def test_the_count_goes_by_many_names(load, titles, cells, copies):
    text = f"Card,Set,No.,{titles}\nFuecoco,SVI,36,{cells}\n"
    assert load(text) == ({"Fuecoco SVI 36": copies}, [])


def test_a_table_with_no_counts_says_so(run, write):
    write("box.csv", "Name,Set,Number,Page\nFuecoco,SVI,36,3\n")
    command = "missing - --collection box.csv"
    assert run.json(command, "1 Potion")["collection"]["cards"] == 1
    assert "so each row is one copy" in run(command, "1 Potion").stdout


def test_a_row_with_no_name_goes_by_its_most_exact_set(load):
    rows = "basep,PR,1,1", "xyp,PR-XY,XY95,1", "swsh45sv,SHF,SV107,1", "cel25c,CEL,4,1", ",PR,1,1"
    owned, unread = load("\n".join(["set_code,ptcgo_code,number,quantity", *rows]))
    assert list(owned) == ["Pikachu WP 1", "Pikachu PR-XY 95", "Charizard VMAX SHF SV107"]
    assert [line for line, _ in unread] == [5, 6]


def test_a_count_that_looks_like_a_header_is_listed(load):
    assert [line for line, _ in load("20 Energy\n4 Potion")[1]] == [1]


def test_a_misspelt_first_line_is_no_title(load):
    assert [line for line, _ in load("Nest Bal\n4 Potion")[1]] == [1]


def test_a_wish_list_below_a_table(load):
    rows = [*TABLE, ["Wish list", "", "", ""], TABLE[1]]
    assert load(as_csv(rows)) == (IN_THE_TABLE, [(6, ON_A_WISH_LIST)])


def test_a_name_and_a_set_may_be_enough(load):
    assert load("Name,Set,Count\nTorkoal,Journey Together,2") == ({"Torkoal JTG 25": 2}, [])


@pytest.mark.parametrize("heading", ["Wish list", "# Cards to buy:", "Wishlist (4)"])
def test_a_typed_wish_list_is_not_owned(load, heading):
    text = f"# To buy: 8 Fire Energy\n4 Fuecoco SVI 36\n\n{heading}\n2 Switch\n"
    assert load(text) == ({"Fuecoco SVI 36": 4}, [(5, ON_A_WISH_LIST)])


def test_a_typed_list_needs_no_counts_and_has_no_limit(load):
    owned, unread = load(
        "Our shoebox\nFuecoco SVI 36\nFuecoco 036/198 (shiny)\n\n12x Potion SVI 188\n"
    )
    assert (owned, unread) == ({"Fuecoco SVI 36": 2, "Potion SVI 188": 12}, [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("2 Pikachu", "different cards have this name"),
        ("2 Ultra Bal", "no card has this name"),
        ("2 Pikachu SVI 36", "SVI 36 is not Pikachu"),
        ("2 Riolu MEG 76", "it may be a new card"),
        ("4 Computer Search", "different cards have this name"),
        ("4 Nest Ball (to buy)", "it is on a wish list"),
        ("1 Quaxly SVI 52 (Jumbo)", "it is an oversized"),
        ("4 Nemona (Japanese)", "it is an Asian print"),
        ("20 Energy", "no card has this name"),
        ("#052 Quaxly x2", "it does not read like"),
        ("0 Quaxly SVI 52", "its count is 0"),
        ("Machop 66/165, Machoke 67/165", "it also mentions Machoke"),
        ("some shiny ones", "it does not read like"),
    ],
)
def test_a_typed_line_is_never_guessed(load, line, reason):
    owned, [(number, given)] = load(f"4 Fuecoco SVI 36\n{line}\n")
    assert (owned, number, given[: len(reason)]) == ({"Fuecoco SVI 36": 4}, 2, reason)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("0,Fuecoco,SVI,36,English,Pokemon,false", "its count is 0"),
        ("some,Fuecoco,SVI,36,English,Pokemon,false", "'some' is not a count"),
        ('"1,000",Fuecoco,SVI,36,English,Pokemon,false', "'1,000' is not a count"),
        ("37,3,Crocalor,SVI,English,Pokemon,false", "its cells are not under"),
        (",Fuecoco,SVI,36,English,Pokemon,false", "it has no count"),
        ("1,Fuecoco,SVI,36,Japanese,Pokemon,false", "it is an Asian print"),
        ("1,Fuecoco,SVI,Apr-65,English,Pokemon,false", "a spreadsheet has changed its number"),
        ("1,Switch,Jumbo Cards,36,English,Pokemon,false", "it is an oversized"),
        ("1,Switch,Alpha,36,English,Magic,false", "it is from another game"),
        ("1,Fuecoco,SVI,36,English,Pokemon,true", "it is on a wish list"),
        ("1,Fuecoco,Next Year's Set,36,English,Pokemon,false", "the set 'Next Year's Set' is not"),
    ],
)
def test_a_row_that_is_no_owned_card_is_listed(load, row, reason):
    titles = "Quantity,Name,Set,Number,Language,Game,Watchlist"
    owned, [(line, given)] = load(f"{titles}\n4,Fuecoco,SVI,36,English,Pokemon,false\n{row}\n")
    assert (owned, line, given[: len(reason)]) == ({"Fuecoco SVI 36": 4}, 3, reason)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("Quantity,Name\n", "it has no cards"),
        ("2 Pikachu\n", "no card could be counted .line 1: different cards"),
        ('Quantity,Name\n1,"Potion\n2,Switch\n', "line 2: a cell opens with a quote"),
    ],
)
def test_a_file_with_nothing_to_count_is_refused(load, content, complaint):
    with pytest.raises(DeckcheckError, match=f"^cards: {complaint}"):
        load(content)


@pytest.mark.parametrize(("reverse", "owned"), [(1, 4), (5, 9)])
def test_reverse_is_a_part_of_the_quantity_unless_it_is_ever_larger(load, reverse, owned):
    rows = [["Fuecoco", "SVI", 36, 4, reverse], ["Eevee", "PRE", 74, 4, 2]]
    cards, _ = load(as_csv([["Name", "Set", "Number", "Quantity", "Reverse"], *rows]))
    assert cards["Fuecoco SVI 36"] == owned


@pytest.mark.parametrize(
    "table",
    [
        "Id,Quantity\nsv01-036_en,4\nsve-002_en,56",
        "Name,Set,Quantity\nFuecoco #36,Pokemon Scarlet & Violet,4\nFire Energy,,56",
        "Qty,Card,Set,No.\n4,Fuecoco [Reverse Holo],sv01,036/198\n56,Fire Energy,sve,2",
        "Qty,Set,Number\n4,Scarlet & Violet,#036\n56,SVE,2",
    ],
)
def test_a_row_is_the_same_card_in_a_list_and_in_a_collection(bundled, load, table):
    owned, _ = load(table)
    in_the_list = read(bundled, table).deck.entries[0]
    assert (owned["Fuecoco SVI 36"], str(in_the_list.card)) == (4, "Fuecoco SVI 36")
    assert in_the_list.match.is_exact
