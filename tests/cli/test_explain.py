import re

import pytest

from deckcheck.cards.glossary import CZECH, ENGLISH, find_glossary_entry, glossary


@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("mulligans", "mulligan"),
        ("Retreat Cost", "retreat"),
        ("weaknesses", "weakness"),
        ("poison", "poisoned"),
        ("SUPPORTERS", "supporter"),
        ("prize", "prizes"),
        ("prize cards", "prizes"),
        ("rotated", "rotation"),
        ("Pokémon Tool", "tool"),
        ("knockout", "knock-out"),
        ("stage 2", "evolution"),
        ("set-up", "setup"),
        ("otrava", "poisoned"),
        ("Lavička", "bench"),
        ("lavicka", "bench"),
    ],
)
def test_a_word_is_found_in_its_usual_forms(run, written, word):
    found = run.json(f"explain {written}")
    assert ([each["word"] for each in found["words"]], found["codes"]) == ([word], [])


@pytest.mark.parametrize("language", [ENGLISH, CZECH])
def test_each_form_belongs_to_one_word_in_one_language(language):
    for entry in glossary(language):
        for form in entry.also:
            assert find_glossary_entry(form) == entry, form


def test_both_glossaries_have_the_same_entries_with_the_same_numbers():
    english, czech = glossary(ENGLISH), glossary(CZECH)
    assert [entry.word for entry in czech] == [entry.word for entry in english]
    for original, translation in zip(english, czech, strict=True):
        assert re.fullmatch(r".+ \([\w -]+\)", translation.title)
        assert set(re.findall(r"\d+", translation.meaning)) <= set(
            re.findall(r"\d+", original.meaning)
        )


def test_a_question_is_answered_in_its_own_language(run):
    assert run("explain lavička").stdout.startswith("Lavička (Bench)\n\nMísto, kde")
    assert run("explain bench").stdout.startswith("Bench\n\nWhere up to 5")
    rules = run("explain pravidla").stdout
    assert rules.startswith("Co potřebuješ\nHrají dva hráči.")
    assert "Otrava (Poisoned): " in rules
    assert " the " not in rules


@pytest.mark.parametrize(
    ("word", "rule"),
    [
        ("tool", "a new Tool cannot replace an old one"),
        ("checkup", "Confused does nothing here"),
        ("confused", "the attack fails"),
        ("energy", "any number of basic Energy"),
        ("evolve", "Nobody may evolve in their own first turn"),
    ],
)
def test_what_beginners_get_wrong_is_said(run, word, rule):
    assert rule in " ".join(run(f"explain {word}").stdout.split())


def test_the_index_lists_the_words_after_the_codes(run):
    index = run("explain").stdout
    assert index.index("energy-mismatch") < index.index("Words of the game") < index.index("asleep")
    listing = run.json("explain")
    assert (listing["codes"][0]["code"], len(listing["words"])) == ("deck-size", len(glossary()))


def test_a_code_has_no_word_unless_it_is_one_too(run):
    assert run.json("explain too-many-copies")["words"] == []
    both = run.json("explain Rule Box")
    assert (both["codes"][0]["code"], both["words"][0]["word"]) == ("rule-box", "rule-box")


@pytest.mark.parametrize(
    ("written", "hint"),
    [("muligan", "mean mulligan"), ("deck-sise", "mean deck-size"), ("???", "lists them")],
)
def test_an_unknown_topic_gets_a_hint(run, written, hint):
    result = run(f"explain {written}")
    assert (result.exit_code, hint in result.stderr) == (2, True)


def test_the_rules_are_given_in_the_order_of_a_game(run):
    text = run("explain rules").stdout
    parts = [part.partition("\n")[0] for part in text.split("\n\n")]
    assert parts[:5] == ["What you need", "Set-up", "A turn", "Special Conditions", "Winning"]
    assert len(text.splitlines()) <= 120


def test_a_bundled_card_is_put_in_words_of_our_own(run):
    assert "In our words: Draw 3 cards" in run("card Nemona").stdout
