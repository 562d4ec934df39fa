"""A table means the same as a list, as an event and as a collection."""

import io
from itertools import permutations

import openpyxl
import pytest

from tests.events.files import as_csv, as_workbook

CARDS = [(4, "Dreepy", "TWM", 128), (3, "Fuecoco", "SVI", 36), (53, "Psychic Energy", "SVE", 5)]
EXPECTED = {("Dreepy", "128", 4), ("Fuecoco", "36", 3), ("Psychic Energy", "5", 53)}
TITLES = {
    "Player": "Quantity Owned|Name|Set|Number",
    "Spieler": "Anzahl|Kartenname|Erweiterung|Kartennummer",
    "Joueur": "Nombre|Carte|Extension|Numéro",
    "Jugador": "Cantidad|Nombre|Expansión|Número",
    "Giocatore": "Quantità|Carta|Espansione|Numero",
    "Jogador": "Quantidade|Nome|Coleção|Número",
    "Speler": "Aantal|Kaart|Set|Nummer",
    "Gracz": "Ilość|Nazwa karty|Dodatek|Numer",
    "Hráč": "Počet kusů|Název|Edice|Číslo karty",
    "Pelaaja": "Määrä|Kortti|Sarja|Nro",
    "Who": "Number|Set|Name|Count",  # The titles lie, and the cells outrank them.
}


def cards_in(found):
    return {(card["name"], card["number"], card["count"]) for card in found["cards"]}


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (2, 3, 1, 0), (1, 0, 3, 2)])
@pytest.mark.parametrize("player", TITLES)
def test_any_titles_in_any_order(run, write, player, order):
    titles, *rows = ([row[i] for i in order] for row in (TITLES[player].split("|"), *CARDS))
    write("list.csv", as_csv([titles, *rows], ";"))
    write("event.csv", as_csv([[player, *titles], *([who, *row] for who in "AB" for row in rows)]))
    (deck,) = run.json("validate list.csv")["decks"]
    assert (deck["verdict"], deck["player"], cards_in(deck)) == ("legal", None, EXPECTED)
    assert cards_in(run.json("collection list.csv")) == EXPECTED
    decks = run.json("validate event.csv")["decks"]
    assert [(each["player"]["name"], cards_in(each)) for each in decks] == [
        ("A", EXPECTED),
        ("B", EXPECTED),
    ]


@pytest.mark.parametrize("order", list(permutations(range(4))), ids=str)
def test_no_titles_at_all(run, write, order):
    write("box.csv", as_csv([row[i] for i in order] for row in CARDS))
    assert cards_in(run.json("collection box.csv")) == EXPECTED


def test_two_readings_are_refused_by_name(run, write):
    write("box.csv", "Card,Foo,Bar\nIono,1,2\nJudge,3,1\n")
    result = run("collection box.csv")
    assert result.exit_code == 2
    assert "the column 'Foo' and the column 'Bar' could each be the count" in result.stderr


@pytest.mark.parametrize(
    "first", [["Player A", "https://example.org/1", "paid"], ["Player A", "later", "n/a"]]
)
@pytest.mark.parametrize("header", [[["Your name", "Your list"]], []])
def test_an_answer_is_never_the_header(run, write, header, first):
    write("form.csv", as_csv([*header, first, ["Player B", "4 Dreepy\n56 Fire Energy", "paid"]]))
    assert [each["player"]["name"] for each in run.json("validate form.csv")["skipped"]] == [
        "Player A"
    ]


def test_a_hidden_sheet_is_named_and_not_read(run, write):
    book = openpyxl.load_workbook(io.BytesIO(as_workbook(CARDS, CARDS)))
    book.worksheets[1].title, book.worksheets[1].sheet_state = "Backup", "hidden"
    book.save("box.xlsx")
    box, event = run.json("collection box.xlsx"), run.json("validate box.xlsx")
    assert (cards_in(box), len(event["decks"])) == (EXPECTED, 1)
    assert (
        box["warnings"]
        == event["warnings"]
        == ["box.xlsx: the hidden sheet 'Backup' holds cards, and was not read"]
    )


@pytest.mark.parametrize(("name", "is_warned"), [("José Muñoz", True), ("Jose", False)])
def test_accents_in_a_windows_file_may_be_misread(run, write, name, is_warned):
    write("form.csv", as_csv([["Name", "List"], [name, "4 Flabébé\n56 Fire"]]).encode("cp1252"))
    assert ("saving it as UTF-8" in run("validate form.csv").stderr) == is_warned


def test_blank_lines_keep_their_numbers(run, write):
    write("box.csv", "count,name\n4,Iono\n" + "\n" * 100_000 + "1,Oops\n")
    assert [row["line"] for row in run.json("collection box.csv")["unread"]] == [100_003]


def test_a_refusal_names_the_limit_that_was_passed(run, write, monkeypatch):
    write("wide.csv", "4,Iono" + "," * 20_000 + "x")
    assert "limit of 16,384 columns" in run("collection wide.csv").stderr
    monkeypatch.setattr("deckcheck.tables.rows.MOST_CELLS", 10)
    write("box.xlsx", as_workbook(CARDS))
    assert "limit of 10 filled cells" in run("collection box.xlsx").stderr


@pytest.mark.parametrize(
    "titles", ["Qty EN,Qty DE", "Qty,Extra copies", "Normal,Rev. Holo", "Normal,Glitzer"]
)
def test_columns_of_counts_add_up_in_a_list_as_in_a_collection(run, write, titles):
    rows = [f"{name},{code},{number},{count - 1},1" for count, name, code, number in CARDS]
    write("deck.csv", "\n".join([f"Card,Set,No,{titles}", *rows]))
    assert cards_in(run.json("validate deck.csv")["decks"][0]) == EXPECTED
    assert cards_in(run.json("collection deck.csv")) == EXPECTED
