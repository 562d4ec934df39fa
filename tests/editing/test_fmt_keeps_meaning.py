"""`fmt` may change how a list looks, and never what it says."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckcheck.editing.fmt import reformat
from deckcheck.sources.submission import plain_file
from deckcheck.support import DeckcheckError
from tests.decks import decks_in_text, judge

CARDS = ["Dreepy TWM 128", "Budew PRE 4", "Switch", "Ultra Ball SVI 196", "Psychic Energy"]
HEADINGS = ["Maybe:", "Cards to buy", "Náhradníci:", "サイド", "# spares", "Ersatzkarten"]
WHOLE = "4x Dreepy TWM 128\n1 Switch\n55 Psychic Energy\n"

card_lines = st.builds("{}x {}".format, st.integers(1, 4), st.sampled_from(CARDS))
other_lines = st.sampled_from([*HEADINGS, "", "Pokémon:", "Trainer:", "Energy:"])
texts = st.builds(
    lambda start, lines: start + "\n".join(lines) + "\n1x Switch\n",
    st.sampled_from(["1x Budew PRE 4\n", WHOLE, f"{WHOLE}\nTotal Cards: 60\n"]),
    st.lists(card_lines | other_lines, max_size=9),
)


def meaning(pipeline, text):
    """Return each deck's verdict, and its cards with the heading that each stands under."""
    decks = []
    for loaded in decks_in_text(pipeline, text):
        cards = {id(entry.line): entry for entry in loaded.as_written.entries}
        placed, heading, has_cards = Counter(), None, False
        for line in loaded.as_written.listing.lines:
            if entry := cards.get(id(line)):
                placed[heading, str(entry.card)] += entry.copies
                has_cards = True
            elif line.raw in HEADINGS:
                heading, has_cards = line.raw, False
            elif line.parsed.section and has_cards:
                heading = None
        decks.append((judge(loaded).verdict, placed))
    return decks


@given(texts)
@settings(max_examples=300)
def test_the_cards_the_verdict_and_the_owners_words_stay(bundled, text):
    try:
        tidy = reformat(bundled, plain_file("list.txt", text)).text
    except DeckcheckError as error:
        assert "left as it is" in str(error)
        return
    assert meaning(bundled, tidy) == meaning(bundled, text)
    assert all(tidy.count(heading) == text.count(heading) for heading in HEADINGS)
    assert not reformat(bundled, plain_file("list.txt", tidy)).changed


@pytest.mark.parametrize("heading", HEADINGS)
def test_side_cards_stay_below_the_deck_and_out_of_its_total(run, heading):
    tidy = run("fmt -", f"{WHOLE}\n{heading}\n2x dreepy twm 128\n1 Switch\n").stdout
    assert tidy.endswith(f"Total Cards: 60\n\n{heading}\n2 Dreepy TWM 128\n1 Switch\n")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("4x Dreepy TWM 128\n54 Psychic Energy\nTotal Cards: 60\n", "total says 60 .* 58 cards"),
        ("4x Dreepy TWM 128\n58 Psychic Energy\nTotal Cards: 60\n", "total says 60 .* 62 cards"),
        ("Pokémon: 6\n4x Dreepy\nEnergy: 54\n54 Psychic Energy\n", "add up to 60 .* 58 cards"),
    ],
)
def test_counts_that_show_a_fault_are_not_corrected(run, write, text, complaint):
    path = write("deck.txt", text)
    assert re.search(complaint, run("fmt deck.txt").stderr)
    assert path.read_text("utf-8") == text


def test_diff_shows_the_change_and_writes_nothing(run, write):
    path = write("deck.txt", WHOLE)
    result = run("fmt deck.txt --diff")
    assert {"-4x Dreepy TWM 128", "+4 Dreepy TWM 128"} <= set(result.stdout.splitlines())
    assert (result.exit_code, path.read_text("utf-8")) == (1, WHOLE)


def test_a_file_that_changes_meanwhile_is_not_replaced(run, write, monkeypatch):
    path = write("deck.txt", WHOLE)
    monkeypatch.setattr("os.fsync", lambda _: path.write_text(f"{WHOLE}# new\n"))
    assert "another program" in run("fmt deck.txt").stderr
    assert path.read_text("utf-8").endswith("# new\n")
