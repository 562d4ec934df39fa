"""The promise itself: a card that is mentioned and not counted never leaves a deck `legal`."""

import json
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from deckcheck.support import DeckcheckError
from tests.decks import (
    DRAGAPULT,
    contents,
    decks_in_file,
    faults,
    judge,
    padded,
    read,
)
from tests.events.files import as_csv, cards_of

TABLE = as_csv([["Qty", "Card", "Set", "No."], *(c.values() for c in cards_of(DRAGAPULT))])
WORDS = "also from Dad old deck Prize Pack maybe edit: Notes: Name: Total Trainer list may 2026 z"
PROSE = st.lists(st.sampled_from([*WORDS.split(), "-", ",", "(", ")", "<br>", "**"]), max_size=4)


@pytest.fixture(scope="module")
def mentions(bundled):
    """Any card's name with a count or a print, and any Trainer's longer name with neither."""
    cards = bundled.reader.resolver.cards
    any_card = st.sampled_from([n for n in cards.names if "#" not in n]).map(cards.named)
    shapes = ["{n} {name}", "{n}x {name}", "{name} x{n}", "+{n} {name}", "{name} {print}"]

    def mention(prints, shape, n):
        card = prints[0]
        assume("{print}" not in shape or re.fullmatch(r"[A-Z]{3} \d+", card.print_code))
        assume(shape != "{name}" or (" " in card.name and not card.is_pokemon))
        return shape.format(n=n, name=card.name, print=card.print_code)

    return st.builds(mention, any_card, st.sampled_from([*shapes, "{name}"]), st.integers(1, 4))


def verdicts(pipeline, text):
    try:
        decks = decks_in_file(pipeline, "file", text.encode())
    except DeckcheckError:
        return ["refused"]
    return [judge(deck).verdict for deck in decks]


def on_a_line_of_its_own(text, stray, at):
    lines = text.splitlines()
    lines.insert(at % (len(lines) + 1), stray)
    return "\n".join(lines)


def at_the_end_of_a_line(text, stray, at):
    lines = text.splitlines()
    lines[at % len(lines)] += f" {stray}"
    return "\n".join(lines)


def in_a_form(title, cell):
    return as_csv([["Name", "List", title], ["A", DRAGAPULT, cell]])


def in_json(key, value):
    return json.dumps([{"name": "A", "decklist": {"pokemon": cards_of(DRAGAPULT)}, key: value}])


PLACES = {
    "a line": lambda stray, at: on_a_line_of_its_own(DRAGAPULT, stray, at),
    "a line's end": lambda stray, at: at_the_end_of_a_line(DRAGAPULT, stray, at),
    "above a quoted list": lambda stray, at: f'{stray}\n"{DRAGAPULT}"',
    "a table's line": lambda stray, at: on_a_line_of_its_own(TABLE, stray, at),
    "a table's cell": lambda stray, at: at_the_end_of_a_line(TABLE, f',"{stray}"', at),
    "a form's cell": lambda stray, at: in_a_form(["Notes", "Email", "Deck name"][at % 3], stray),
    "a JSON value": lambda stray, at: in_json(["notes", "country"][at % 2], [{"a": stray}]),
    "a JSON key": lambda stray, at: in_json(stray, None),
}


@pytest.mark.parametrize("place", PLACES)
@settings(max_examples=120)
@given(data=st.data(), before=PROSE, after=PROSE, at=st.integers(0, 60))
def test_no_mention_anywhere_leaves_a_list_legal(bundled, mentions, place, data, before, after, at):
    stray = " ".join([*before, data.draw(mentions), *after])
    assert set(verdicts(bundled, PLACES[place](stray, at))) != {"legal"}


@pytest.mark.parametrize("place", PLACES)
def test_each_place_is_legal_with_no_card_in_it(bundled, place):
    assert verdicts(bundled, PLACES[place]("from Dad", 2)) == ["legal"]


@pytest.mark.parametrize(
    "line",
    [
        *("Top 8 Gardevoir, Regionals 2024", "3:33 VS Hydreigon ex Deck", "Gardevoir ex v2.1"),
        *("5-2 with Gardevoir", "N's Zoroark deck", "I lost 2 games to Lugia", "# 2 Iono"),
        *("I will ask the judge", "Name: Dawn Hop", "Name: Iono", "See you at 10, will be there"),
        *("24 mars 2013", "https://example.org/2-ultra-ball"),
        *("[28/12/2026, 21:03:40] Iono: hello", "0 Ultra Ball"),
        *("Mar 3 League Challenge", "Placed 12/128"),
    ],
)
@pytest.mark.parametrize("at", [0, 5, -1])
def test_the_exceptions_raise_no_doubt(bundled, line, at):
    assert verdicts(bundled, on_a_line_of_its_own(DRAGAPULT, line, at)) == ["legal"]


@pytest.mark.parametrize(
    "line",
    [
        "2 Boss's Orders (Ghetsis)",
        "2 Professor's Research PRE 122 [Poke Ball]",
        "2 Iono PAL 185 (185/193) $4",
        "2 Switch - from Penny",
        "2 Purugly TK-PikachuLibre 19",
    ],
)
def test_a_cards_line_claims_what_is_its_own(bundled, line):
    assert faults(bundled, padded(line)) == []


@pytest.mark.parametrize(
    "text",
    [
        "<ul><li>4 Dreepy TWM 128</li><li>2 Boss&#39;s Orders</li>\n<li>54 Fire Energy</li></ul>",
        "28/12/2026, 21:03 - A: 4 Dreepy TWM 128\n2 Boss's Orders<br>54 Fire Energy",
        "My list: 4 Dreepy TWM 128, 2 Boss's Orders and 54 Fire Energy",
        "Dreepy TWM 128 x4; Boss's Orders x2; Fire Energy x54",
        "Pokémon: 4 4 Dreepy TWM 128 Trainer: 2 2 Boss's Orders Energy: 54 54 Fire Energy",
        "four Dreepy TWM 128\nzwei Boss's Orders\n54 Fire Energy 12 Kč",
        "four Dreepy TWM 128, two Boss's Orders, 54 Fire Energy",
        "<span>4</span>Dreepy TWM 128\no\t2 Boss's Orders\n54 [url=a]Fire Energy[/url]",
    ],
)
def test_lists_as_they_are_copied(bundled, text):
    expected = [(4, "Dreepy"), (2, "Boss's Orders"), (54, "Fire Energy")]
    assert [(e.copies, e.card.name) for e in read(bundled, text).deck.entries] == expected
    assert verdicts(bundled, text) == ["legal"]


@pytest.mark.parametrize("line", ["Ultra Ball SVI 196 $4", "4 € Ultra Ball", "Ultra Ball: 4 Kč"])
def test_a_price_is_no_count(bundled, line):
    assert contents(read(bundled, f"{line}\n1 Switch SVI 194")) == [(1, "Switch SVI 194")]


@pytest.mark.parametrize("remark", ["(proxy)", "proxies", "- World Championships 2023", "# proxy"])
def test_a_proxy_is_a_doubt_at_a_tournament_alone(bundled, remark):
    text = padded(f"4 Ultra Ball MEG 131 {remark}")
    assert (faults(bundled, text), faults(bundled, text, "standard")) == (
        [],
        [("unverified-card", 1)],
    )


def test_an_unknown_set_code_is_as_good_as_none(bundled):
    assert ("missing-print", 1) in faults(bundled, padded("1 Drakloak XYZ 999"), "expanded")


@pytest.mark.parametrize("first", ["2 Pikachu ex A1 96", "2 Pikachu"])
def test_a_pocket_list_is_told_so(bundled, first):
    (finding, *_) = judge(read(bundled, f"{first}\n" + "2 Potion\n" * 9)).findings
    assert "Pokémon TCG Pocket" in finding.summary


@pytest.mark.parametrize(
    "text",
    [
        f"{TABLE.rstrip()},,TWM,95",
        f"{TABLE},,,,1,Munkidori",
        in_a_form("How many Pal Pad?", "2"),
        in_a_form("Notes", "") + ",,1 Munkidori",
    ],
    ids=["a print", "a count", "a question", "a row below"],
)
def test_a_mention_that_is_spread_over_cells_is_seen(bundled, text):
    assert verdicts(bundled, text) == ["unverified"]


def test_words_may_lead_into_a_list_on_one_line(bundled):
    cards = ", ".join(line for line in DRAGAPULT.splitlines() if line[:1].isdigit())
    assert verdicts(bundled, f"My deck is {cards}") == ["legal"]


def test_a_column_of_card_lines_is_part_of_the_list(bundled):
    rows = [["A", padded(size=59), "1 Prime Catcher"], ["B", padded(), "none"]]
    assert verdicts(bundled, as_csv([["Name", "List", "ACE SPEC"], *rows])) == ["legal"] * 2


def test_a_json_key_that_comes_twice_keeps_both_values(bundled):
    cards = json.dumps(cards_of(DRAGAPULT))
    text = f'{{"pokemon": [{{"count": 1, "name": "Budew"}}], "pokemon": {cards}}}'
    assert verdicts(bundled, text) == ["illegal"]


@pytest.mark.parametrize("place", ["a line", "a form's cell", "a JSON value"])
@pytest.mark.parametrize(
    "stray",
    [
        *("also 1 Poffin", "also 1 Ultra Bal", "also playing 2 Research", "and 1 TM Evo"),
        *("I added a Budew", "a pair of Budew", "one-of Budew", "und ein Budew", "plus a Switch"),
        *("1xBudew", "1️⃣ Budew", "forgot the Judge", "Item: Switch", "Extra: Budew"),
    ],
)
def test_a_short_name_or_a_count_in_words_is_seen(bundled, place, stray):
    assert "legal" not in verdicts(bundled, PLACES[place](stray, 0))


@pytest.mark.parametrize(
    "words",
    [
        *("Will Grant", "N/A", "Mum: Karen 07700 900123", "60 card Dragapult", "17. Dragapult"),
        *("also a Gardevoir deck", "I lost to a Gardevoir", "won 2 League Cups", "Top 4 Masters"),
    ],
)
def test_a_person_or_a_deck_is_no_card(bundled, words):
    assert verdicts(bundled, f"{words}\n{DRAGAPULT}") == ["legal"]


def test_a_print_with_no_name_in_json_is_seen(bundled):
    extra = [{"count": 1, "set": "PRE", "number": "4"}]
    assert verdicts(bundled, in_json("extra", extra)) == ["unverified"]


@pytest.mark.parametrize("shape", [r"\1\n\2", r"\2\n\1", r"[*]\1 [b]\2[/b]"])
def test_a_page_that_puts_each_count_apart(bundled, shape):
    cards = "\n".join(re.findall(r"(?m)^\d.*", DRAGAPULT))
    assert verdicts(bundled, re.sub(r"(?m)^(\d+) (.*)", shape, cards)) == ["legal"]


@pytest.mark.parametrize(
    "text",
    [
        "4 Dreepy TWM 128 (Worlds 2024)\n56 Psychic Energy",
        "Qty,Card,Proxy?\n4,Dreepy TWM 128,yes\n56,Psychic Energy,no",
        '[{"count": 4, "name": "Dreepy TWM 128", "proxy": true},'
        '{"count": 56, "name": "Fire Energy"}]',
    ],
)
def test_a_proxy_however_it_is_marked(run, text):
    assert run.json("validate - --format standard", text)["decks"][0]["verdict"] == "unverified"


def test_a_note_that_counts_more_of_the_rows_own_card_is_a_doubt(bundled):
    def with_note(note):
        rows = [[4, "Dreepy", "TWM", 128, note], [56, "Psychic Energy", "SVE", 5, ""]]
        return as_csv([["Qty", "Card", "Set", "No.", "Notes"], *rows])

    assert verdicts(bundled, with_note("my best Dreepy")) == ["legal"]
    assert verdicts(bundled, with_note("plus 1 Dreepy")) == ["unverified"]
