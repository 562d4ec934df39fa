import operator
from fractions import Fraction
from itertools import permutations

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deckcheck
from deckcheck.cards.card import Card, Kind
from deckcheck.odds.opening import Opening, Pile
from deckcheck.odds.query import parse_query
from deckcheck.support import DeckcheckError
from tests.decks import DRAGAPULT, padded, read

BASICS = ["Dreepy TWM 128", "Duskull SFA 18", "Budew PRE 4", "Fuecoco SVI 36", "Torkoal JTG 25"]


def with_basics(count, *others):
    """Return a list with this many Basics, of which 4 are Dreepy if there are 4 or more."""
    lines = [f"{min(4, count - 4 * i)} {name}" for i, name in enumerate(BASICS) if count > 4 * i]
    return padded(*lines, *others, basic=None)


def exact(pair):
    return Fraction(pair["fraction"])


@pytest.mark.parametrize(
    ("basics", "chance"),
    [
        (1, "53/60"),
        (4, "58565/97527"),
        (8, "3344614/9655173"),
        (10, "75670/292581"),
        (12, "92966/487635"),
        (20, "8177/169389"),
    ],
)
def test_published_mulligan_rates(basics, chance):
    assert deckcheck.mulligan_chance(with_basics(basics)) == Fraction(chance)


@pytest.mark.parametrize(
    ("basics", "query", "raw", "chance"),
    [
        (10, "Iono", True, "38962/97527"),
        (11, "@basic = 1", False, "582659/1137524"),
        (10, "prized(Judge) = 2", True, "1/118"),
        (10, "prized(Iono) = 4", True, "1/32509"),
        (10, "prized(Switch)", False, "11602221/114962830"),
        (12, "prized(Dreepy) = 3", False, "45772592/23113789985"),
        (10, "Dreepy and Arven", False, "11011691/71580630"),
    ],
)
def test_published_figures(basics, query, raw, chance):
    text = with_basics(basics, "4 Iono", "3 Arven", "2 Judge", "1 Switch")
    assert deckcheck.chance(text, query, raw=raw) == Fraction(chance)


def test_the_mulligan_report(run):
    report = run.json("mulligan -", with_basics(11))
    p, dreepy = exact(report["mulligan"]), report["starters"][0]
    assert exact(dreepy["can_start"]) == Fraction(292215, 568762)
    assert exact(dreepy["must_start"]) == Fraction(2132578, 9384573)
    assert exact(report["expected_mulligans"]) == p / (1 - p)
    assert exact(report["in_a_row"]["3_or_more"]) == p**3
    assert sum(map(exact, report["in_a_row"].values())) == 1
    assert sum(exact(each["chance"]) for each in report["basics_in_kept_hand"]) == 1
    fewer, _, more = (each["mulligan"]["fraction"] for each in report["by_basic_count"])
    assert (fewer, more) == ("75670/292581", "92966/487635")


def test_extra_cards_against_another_list(run, write):
    write("theirs.txt", with_basics(4))
    report = run.json("mulligan - --vs theirs.txt", with_basics(10))
    p, q = report["mulligan"]["value"], report["vs"]["mulligan"]["value"]
    chances = {(m, t): p**m * (1 - p) * q**t * (1 - q) for m in range(60) for t in range(60)}
    mine = sum(max(t - m, 0) * chance for (m, t), chance in chances.items())
    theirs = sum(max(m - t, 0) * chance for (m, t), chance in chances.items())
    assert report["expected_extra_cards"]["value"] == pytest.approx(mine, abs=1e-4)
    assert report["vs"]["expected_extra_cards"]["value"] == pytest.approx(theirs, abs=1e-4)


def test_optional_starters_and_shedinja(run):
    text = with_basics(8, "2 Luxray CRZ 44", "2 Shedinja VIV 66")
    strict, keeping = run.json("mulligan -", text), run.json("mulligan - --keep-optional", text)
    assert strict["mulligan"] == keeping["mulligan_with_other_choice"]
    assert strict["mulligan"]["fraction"] == "3344614/9655173"
    assert keeping["mulligan"]["fraction"] == "75670/292581"
    assert "is a mulligan" in strict["assumptions"][0]
    assert "is kept" in keeping["assumptions"][0]
    assert "Shedinja cannot start" in strict["assumptions"][1]


# Tiny decks: a hand of 2, then 2 Prizes, then the draws.
TINY = {"Ann": Kind.BASIC, "Bob": Kind.BASIC, "Cap": Kind.SUPPORTER, "Dot": Kind.ITEM}
MEMBERS = {name: {name} for name in TINY} | {"@basic": {"Ann", "Bob"}, "@trainer": {"Cap", "Dot"}}
SIGNS = {">=": operator.ge, "<=": operator.le, "=": operator.eq, "<": operator.lt, ">": operator.gt}


@st.composite
def terms(draw):
    names = draw(st.lists(st.sampled_from(sorted(MEMBERS)), min_size=1, max_size=2))
    sign, number = draw(st.sampled_from(sorted(SIGNS))), draw(st.integers(0, 3))
    turn = draw(st.sampled_from([None, 0, 1, 2]))
    cards, wanted = " + ".join(names), set().union(*map(MEMBERS.get, names))

    def holds(deck, extra):
        seen = deck[2:4] if turn is None else deck[:2] + deck[4 : 4 + extra + turn]
        return SIGNS[sign](sum(card in wanted for card in seen), number)

    where = (
        f"prized({cards}) {sign} {number}" if turn is None else f"{cards} {sign} {number} by {turn}"
    )
    return where, holds


def combined(parts):
    def join(word, all_or_any):
        return st.lists(parts, min_size=2, max_size=3).map(
            lambda each: (
                "(" + f" {word} ".join(text for text, _ in each) + ")",
                lambda *deal: all_or_any(holds(*deal) for _, holds in each),
            )
        )

    negation = parts.map(lambda part: (f"not {part[0]}", lambda *deal: not part[1](*deal)))
    return negation | join("and", all) | join("or", any)


@settings(max_examples=200)
@given(
    st.recursive(terms(), combined, max_leaves=6),
    st.permutations([1, 2, 2, 2]) | st.permutations([1, 1, 2, 3]),
    st.booleans(),
    st.integers(0, 1),
)
def test_a_query_equals_brute_force_and_sums_to_one_with_its_negation(query, copies, raw, extra):
    text, holds = query
    piles = [
        Pile(Card(n, k), c, k is Kind.BASIC) for (n, k), c in zip(TINY.items(), copies, strict=True)
    ]
    opening = Opening(piles, prizes=2, raw=raw, extra_draws=extra, hand_size=2)
    shuffles = set(permutations(pile.card.name for pile in piles for _ in range(pile.copies)))
    kept = [deck for deck in shuffles if raw or MEMBERS["@basic"] & set(deck[:2])]
    answer = parse_query(text, opening).chance(opening)
    assert answer == Fraction(sum(holds(deck, extra) for deck in kept), len(kept))
    assert answer + parse_query(f"not {text}", opening).chance(opening) == 1


@pytest.mark.parametrize(
    ("query", "holds"),
    [
        ("Dreepy and Iono >= 2", lambda hand, _: "D" in hand and hand.count("I") >= 2),
        (
            "Iono and not Arven or @basic = 3",
            lambda h, _: ("I" in h and "A" not in h) or h.count("D") + h.count("B") == 3,
        ),
        (
            "Arven and prized(Dreepy + Iono) < 2",
            lambda h, p: "A" in h and p.count("D") + p.count("I") < 2,
        ),
    ],
)
def test_sixty_cards_agree_with_icepool(query, holds):
    deals = icepool.Deck({"D": 4, "B": 6, "I": 4, "A": 3, "x": 43}).deal((7, 6))
    both = icepool.multiset_function(lambda hands: (hands[0].expand(), hands[1].expand()))(deals)
    kept = {deal: ways for deal, ways in both.items() if {"D", "B"} & set(deal[0])}
    expected = Fraction(
        sum(ways for deal, ways in kept.items() if holds(*deal)), sum(kept.values())
    )
    assert deckcheck.chance(with_basics(10, "4 Iono", "3 Arven"), query) == expected


@pytest.mark.parametrize(
    ("query", "same_as"),
    [
        ("mew EX", "Mew ex"),
        ("Pikachu & Zekrom-GX and Mew", '"Pikachu & Zekrom GX" and "Mew"'),
        ("pokegear 3.0>=1", "Pokégear 3.0"),
        ("Basic {R} Energy", "@energy"),
        ("Boss's Orders by turn 2 >= 1", "'Boss's Orders' by 2"),
        ("(Mew + Mew ex) >= 2", "Mew + Mew ex + Mew > 1"),
        ("Poké Blower + + N > 0", "N or Poke Blower"),
        ("not Mew and N or Mew ex", "((not Mew) and N) or Mew ex"),
        ("N != 1", "not N = 1"),
    ],
)
def test_names_and_grammar(bundled, query, same_as):
    names = ["1 Mew CEL 11", "2 Mew ex", "3 Pikachu & Zekrom-GX", "4 Pokégear 3.0", "2 N"]
    opening = Opening.of(
        read(bundled, padded(*names, "3 Boss's Orders", "1 Poké Blower +")).deck, 6
    )
    one, other = (parse_query(each, opening).chance(opening) for each in (query, same_as))
    assert 0 < one == other < 1


@pytest.mark.parametrize(
    ("query", "problem", "column"),
    [
        ("Dreepy and Drakloack", "the nearest name is Drakloak", 11),
        ("Dreepy and", "expected a card's name", 10),
        ("(Dreepy or Budew", "expected `)`", 16),
        ("Dreepy >= many", "expected a number", 10),
        ("@basics or @stage2", "no such group", 11),
        ("Dreepy by 48", "past the deck's end, on turn 47", 10),
        ("prized(Dreepy) by 2", "takes no `by`", 15),
        ('"Dreepy', "never closed", 0),
    ],
)
def test_a_bad_query_gets_a_caret(query, problem, column):
    with pytest.raises(DeckcheckError) as raised:
        deckcheck.chance(DRAGAPULT, query)
    message, shown, caret = str(raised.value).split("\n")
    assert problem in message
    assert (shown, caret) == (f"  {query}", " " * (2 + column) + "^")


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("Dreepy or " * 101, "1,000 characters"),
        ("(" * 400 + "Dreepy" + ")" * 400, "nested"),
        (
            " or ".join(f"@trainer = {n} by {2 * n}" for n in range(1, 20)),
            "limit of 2,500,000 steps",
        ),
    ],
    ids=["length", "depth", "work"],
)
def test_a_query_past_a_limit_is_refused(query, problem):
    with pytest.raises(DeckcheckError, match=problem):
        deckcheck.chance(DRAGAPULT, query)


@given(
    st.lists(
        st.sampled_from(
            [
                "Dreepy",
                " and ",
                " not ",
                "(",
                ")",
                "+",
                ">=",
                "2",
                " by ",
                "@item",
                '"',
                "prized",
                "!",
            ]
        )
    )
)
def test_no_query_crashes_the_parser(bundled, tokens):
    opening = Opening.of(read(bundled, DRAGAPULT).deck, 6)
    try:
        assert 0 <= parse_query("".join(tokens), opening).chance(opening) <= 1
    except DeckcheckError as error:
        assert str(error).endswith("^")


def test_the_report_agrees_with_queries_and_fits_80_columns(run):
    report = run.json("odds -", DRAGAPULT)
    drakloak = report["cards"][1]
    assert exact(drakloak["seen"][2]["chance"]) == deckcheck.chance(DRAGAPULT, "Drakloak by 2")
    assert exact(drakloak["all_prized"]) == deckcheck.chance(DRAGAPULT, "prized(Drakloak) = 4")
    assert exact(report["lone_basic"]) == deckcheck.chance(DRAGAPULT, "@basic = 1")
    assert exact(report["energy_by_first_turn"]) == deckcheck.chance(DRAGAPULT, "@energy by 1")
    text = run(
        "odds -", padded("1 Cornerstone Mask Ogerpon ex", "4 Riolu MEG 76", "1 Odd DLR 1")
    ).stdout
    assert max(map(len, text.splitlines())) <= 80
    assert "assumed: Riolu (Basic)" in text
    assert "@supporter: Odd" in text


def test_prizes_follow_the_format_and_extra_draws_count_as_seen(run):
    half = run.json("odds - 'prized(Iono)' --raw --format half", padded("1 Iono", size=30))
    assert exact(half["queries"][0]["chance"]) == Fraction(3, 30)
    extra = run.json("odds - Drakloak --extra-draws 2", DRAGAPULT)
    assert exact(extra["queries"][0]["chance"]) == deckcheck.chance(DRAGAPULT, "Drakloak by 2")


def test_a_broken_list_gets_odds_unless_they_mean_nothing(run):
    broken = run("odds - Iono", padded("5 Iono"))
    assert (broken.exit_code, broken.stdout.startswith("warning: 5 copies of Iono")) == (0, True)
    assert "no Basic Pokémon" in run("odds - Iono", padded("4 Iono", basic=None)).stderr
    assert "an opening needs from 13" in run("mulligan -", "4 Dreepy").stderr


def test_tuning_is_exact_ordered_and_within_the_limits(run):
    def deck(arven=3, iono=4):
        return padded(f"{arven} Arven", f"{iono} Iono", "1 Prime Catcher")

    query = "Arven or Iono >= 2 or Prime Catcher"
    changes = run.json(f"odds - '{query}' --tune", deck())["queries"][0]["tune"]
    chances = {(each["name"], each["change"]): exact(each["chance"]) for each in changes}
    assert set(chances) == {
        ("Arven", 1),
        ("Arven", -1),
        ("Iono", -1),
        ("Prime Catcher", -1),
        ("Dreepy", 1),
    }
    assert chances["Arven", 1] == deckcheck.chance(deck(arven=4), query)
    assert chances["Iono", -1] == deckcheck.chance(deck(iono=3), query)
    assert list(chances.values()) == sorted(chances.values(), reverse=True)


def test_given_is_the_conditional_chance():
    one, other = "Drakloak by 2", "Dreepy by 1"
    both, condition = (deckcheck.chance(DRAGAPULT, q) for q in (f"{one} and {other}", other))
    assert deckcheck.chance(DRAGAPULT, f"{one} given {other}") == both / condition


def test_a_condition_that_never_holds_is_refused():
    with pytest.raises(deckcheck.DeckcheckError, match="never"):
        deckcheck.chance(DRAGAPULT, "Dreepy given Dreepy >= 5")


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("@draw", "Nemona"),
        ("@search", "Nest Ball"),
        ("Boss", "Boss's Orders"),
        ("nest", "Nest Ball"),
    ],
)
def test_groups_from_effects_and_short_names(short, long):
    text = "4 Dreepy TWM 128\n3 Nemona\n2 Nest Ball\n1 Boss's Orders\n50 Fire Energy"
    assert deckcheck.chance(text, short) == deckcheck.chance(text, long)


def test_a_short_name_that_fits_two_cards_is_refused():
    with pytest.raises(deckcheck.DeckcheckError, match="Nest Ball"):
        deckcheck.chance("4 Dreepy TWM 128\n2 Nest Ball\n2 Ultra Ball\n52 Fire Energy", "Ball")


OUTS_DECK = padded(
    *("4 Dreepy TWM 128", "3 Dragapult ex TWM 130", "1 Fezandipiti ex", "4 Ultra Ball"),
    *("4 Buddy-Buddy Poffin", "2 Great Ball", "1 Poké Ball", "3 Rare Candy", "2 Energy Switch"),
    *("1 Night Stretcher", "4 Lillie's Determination"),
    basic=None,
)


@st.composite
def new_forms(draw):
    """Return a query with a count in front, a short name, `outs` or `by` on a group."""
    subjects = {
        "Dreepy": {"Dreepy"},
        "Poffin": {"Buddy-Buddy Poffin"},
        "Dragapult": {"Dragapult ex"},
        "outs(Dreepy)": {"Dreepy", "Buddy-Buddy Poffin", "Ultra Ball"},
        "outs(Drag)": {"Dragapult ex", "Ultra Ball"},
    }
    term = st.tuples(
        st.sampled_from(sorted(subjects)), st.integers(0, 3), st.sampled_from([None, 0, 1])
    )
    parts, word = draw(st.lists(term, min_size=2, max_size=3)), draw(st.sampled_from(["and", "or"]))
    turn = draw(st.integers(0, 2))

    def holds(deck):
        def is_met(name, count, own_turn):
            seen = deck[: 2 + (turn if own_turn is None else own_turn)]
            copies = sum(card in subjects[name] for card in seen)
            return copies >= count if count else not copies

        return (all if word == "and" else any)(is_met(*part) for part in parts)

    texts = (
        f"{count} {name}" + ("" if own is None else f" by {own}") for name, count, own in parts
    )
    return f"({f' {word} '.join(texts)}) by {turn}", holds


@settings(max_examples=80)
@given(new_forms(), st.permutations([1, 1, 1, 2, 2]))
def test_the_new_forms_equal_brute_force(bundled, query, copies):
    text, holds = query
    names = ["Dreepy TWM 128", "Dragapult ex", "Buddy-Buddy Poffin", "Ultra Ball", "Great Ball"]
    cards = [bundled.reader.resolver.match(name).card for name in names]
    piles = [Pile(card, count, card.is_starter) for card, count in zip(cards, copies, strict=True)]
    opening = Opening(piles, prizes=2, hand_size=2, cards=bundled.rules.cards)
    shuffles = set(permutations(pile.card.name for pile in piles for _ in range(pile.copies)))
    kept = [deck for deck in shuffles if "Dreepy" in deck[:2]]
    assert parse_query(text, opening).chance(opening) == Fraction(sum(map(holds, kept)), len(kept))


@pytest.mark.parametrize(
    ("query", "reading"),
    [
        (
            "Rare Candy and Dragapult ex by 2",
            "Rare Candy in the opening hand, and Dragapult ex by turn 2",
        ),
        ("(Candy and Dragapult) by 2", "Rare Candy by turn 2, and Dragapult ex by turn 2"),
        (
            "2x Dreepy by 1 given not prized(Fez)",
            "at least 2 Dreepy by turn 1, given no Fezandipiti ex among the Prizes",
        ),
        (
            "Dreepy + Poffin = 2",
            "exactly 2 of Dreepy and Buddy-Buddy Poffin together in the opening hand",
        ),
        (
            "not (Lillie or 2 @items) by 1",
            "not (Lillie's Determination by turn 1, or at least 2 Items by turn 1)",
        ),
    ],
)
def test_a_question_is_read_back(run, query, reading):
    assert run.json(f'odds - "{query}"', OUTS_DECK)["queries"][0]["reading"] == reading


def test_the_reading_of_outs_says_what_is_counted_and_what_is_not(run):
    reading = run.json("odds - 'outs(Dreepy) by 1'", OUTS_DECK)["queries"][0]["reading"]
    assert "are 4 Dreepy, 4 Ultra Ball and 4 Buddy-Buddy Poffin." in reading
    assert "not for sure: Great Ball and Poké Ball." in reading
    assert "simulate --goal" in reading


@pytest.mark.parametrize(
    ("query", "both", "either"),
    [
        ("Dreepy + Rare Candy", "Dreepy and Rare Candy", "Dreepy or Rare Candy"),
        (
            "Fez and Dreepy + Poffin by 2",
            "Fez and (Dreepy and Poffin) by 2",
            "Fez and (Dreepy or Poffin) by 2",
        ),
        ("prized(Fez + Dreepy)", "prized(Fez) and prized(Dreepy)", "prized(Fez) or prized(Dreepy)"),
        ("2 Dreepy + 1 Fez", "2 Dreepy and 1 Fez", "2 Dreepy or 1 Fez"),
    ],
)
def test_a_bare_sum_is_refused_with_both_meanings_ready_to_copy(query, both, either):
    with pytest.raises(DeckcheckError) as raised:
        deckcheck.chance(OUTS_DECK, query)
    assert str(raised.value).split("\n  ")[1:] == [both, either]
    assert deckcheck.chance(OUTS_DECK, both) < deckcheck.chance(OUTS_DECK, either)


@pytest.mark.parametrize(
    ("query", "problem"),
    [("Ball", "Great Ball, Poké Ball or Ultra Ball"), ("Switch", "the deck has no 'Switch'")],
)
def test_a_short_name_must_fit_exactly_one_card(query, problem):
    with pytest.raises(DeckcheckError, match=problem):
        deckcheck.chance(OUTS_DECK, query)


def test_a_bare_sum_in_a_config_names_its_line_and_the_edit(run, write):
    write("deckcheck.yaml", "format: unlimited\nrequire:\n  - {odds: Dreepy + Fez, at_least: 5%}\n")
    result = run("validate -", OUTS_DECK)
    assert result.exit_code == 2
    assert "deckcheck.yaml: line 3" in result.stderr
    assert "Dreepy or Fez" in result.stderr


def test_the_report_gives_cards_with_the_same_odds_one_row(run):
    text = run("odds -", DRAGAPULT).stdout
    assert len(text.splitlines()) <= 32
    assert [line.split()[0] for line in text.splitlines()[1:3]] == ["Mulligan", "Starters"]
