import datetime
from fractions import Fraction

import pytest

import deckcheck
from tests.decks import DRAGAPULT, padded


def test_a_checker_holds_its_settings():
    checker = deckcheck.Checker(format="standard", date=datetime.date(2026, 4, 9))
    assert checker.validate(padded("4 Iono")).verdict == "legal"
    assert deckcheck.validate(padded("4 Iono"), format="standard").verdict == "illegal"
    assert checker.mulligan_chance(padded()) == Fraction(53, 60)
    assert checker.chance(padded(), "Dreepy", raw=True) == Fraction(7, 60)


def test_the_cards_are_reused_until_a_file_changes(write, monkeypatch):
    def verdict():
        return deckcheck.validate(padded("2 Foo"), cards=["own.yaml"], format="f.yaml").verdict

    write("f.yaml", "copies: 4")
    write("own.yaml", "cards: [{name: Foo, kind: Item}]")
    assert verdict() == "legal"
    with monkeypatch.context() as patch:
        patch.setattr("deckcheck.validation.library.current_table", None)
        assert verdict() == "legal"
    write("f.yaml", "copies: 1 ")
    assert verdict() == "illegal"
    write("f.yaml", "copies: 4")
    write("own.yaml", "cards: [{name: Foo, kind: Item, tags: [ACE SPEC]}]")
    assert verdict() == "illegal"


def test_a_changed_store_is_noticed(write, monkeypatch):
    monkeypatch.setenv("DECKCHECK_HOME", "home")
    assert deckcheck.validate(DRAGAPULT).verdict == "legal"
    write("home/cards.tsv", "damaged")
    with pytest.raises(deckcheck.DeckcheckError, match="is damaged"):
        deckcheck.validate(DRAGAPULT)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"decklist": b"4 Iono"}, "decklist must be a str or a Path, not bytes"),
        ({"date": "2026-12-25"}, "date must be a datetime.date, not str"),
        ({"format": 3}, "format must be a name or a path, not int"),
        ({"cards": "own.yaml"}, "cards must be a list of paths"),
    ],
)
def test_a_wrong_type_is_named(arguments, complaint):
    with pytest.raises(TypeError, match=complaint):
        deckcheck.validate(**{"decklist": DRAGAPULT} | arguments)
