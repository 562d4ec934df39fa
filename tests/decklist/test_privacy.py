"""A list's contact details reach no output."""

import pytest

from tests.decks import padded


@pytest.mark.parametrize(
    ("line", "secret"),
    [
        ("Address: 12 Example Street", "Example"),
        ("Adresa: Vinohradská 12, Praha", "Vinohradská"),
        ("12 Example Lane", "Example"),
        ("Hauptstraße 5, bitte 1 Switch mitbringen", "Haupt"),
        ("Vinohradská 12", "Vinohradská 12"),
        ("call mum 07700 900123", "900123"),
        ("+44 (0)20 7946 0958", "7946"),
        ("1 Switch - ring 555-0123 if lost", "0123"),
        ("1 Swtich # tel. 777 123 456", "123"),
        ("Name: Al Ames, 12 Example Road", "Example"),
        ("Phone: 5550123", "5550123"),
    ],
)
@pytest.mark.parametrize("options", ["-v", "--output-format json", "--output-format github"])
def test_contact_details_are_hidden(run, line, secret, options):
    first, *others = padded("4 Ultra Ball").splitlines()
    places = [[first, line, *others], [first, *others, "", line]]
    if line != secret:  # With no word for a street, a first line cannot be told from a title.
        places.append([line, first, *others])
    for lines in places:
        assert secret not in run(f"validate - {options}", "\n".join(lines)).output


def test_a_word_that_ends_like_a_street_is_not_hidden(run):
    assert "4 Nest Ball or Switch" in run("validate -", padded("4 Nest Ball or Switch")).stdout
