import csv
import io
from pathlib import Path

import openpyxl
import pytest

from deckcheck.support import DeckcheckError
from deckcheck.workspace.collection import load_collection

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
        collection = load_collection(bundled, str(write("cards", content)))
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
    book.save(saved)
    assert load(saved.getvalue()) == (IN_THE_TABLE, [])


def test_a_typed_list_needs_no_counts_and_has_no_limit(load):
    owned, unread = load("Our shoebox\nFuecoco SVI 36\nFuecoco 036/198\n\n12x Potion SVI 188\n")
    assert (owned, unread) == ({"Fuecoco SVI 36": 2, "Potion SVI 188": 12}, [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("2 Pikachu", "different cards have this name"),
        ("2 Ultra Bal", "no card has this name"),
        ("2 Pikachu SVI 36", "SVI 36 is not Pikachu"),
        ("2 Riolu MEG 76", "it may be a new card"),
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
        ("some,Fuecoco,SVI,36,English,Pokemon,false", "'some' is no count"),
        (",Fuecoco,SVI,36,English,Pokemon,false", "it has no count"),
        ("1,Fuecoco,SVI,36,Japanese,Pokemon,false", "it is an Asian print"),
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
