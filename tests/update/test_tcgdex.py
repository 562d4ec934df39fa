"""`db update` against a small TCGdex of our own making."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from deckcheck.cards.card import UNKNOWN_EFFECT
from deckcheck.cards.store import bundled_table, stored_table
from tests import shared_data
from tests.decks import padded
from tests.update.service import CARDS, STORE, Handler, card


@pytest.fixture
def old_store(service):
    STORE.parent.mkdir()
    STORE.write_bytes((Path(__file__).parent.with_name("stored") / "v1" / "cards.tsv").read_bytes())
    return STORE.read_bytes()


def test_a_set_that_no_release_knows_works_and_is_mended(run, service):
    assert run.json("db update")["newest_set"] == "ZZZ"

    def codes(*lines, date="2026-12-18"):
        text = padded(*lines, basic=None)
        (deck,) = run.json(f"validate - --format standard --date {date}", text)["decks"]
        return [each["code"] for each in deck["findings"] if each["severity"] != "advice"]

    basic = "1 Testmon-EX ZZZ 1"
    assert codes(basic, "9 Fire Energy ZZZ 3", "4 Iono PAL 185") == []
    assert codes(basic, date="2026-12-17") == ["not-in-format"]
    assert codes(basic, "5 Test Fire Energy ZZZ 2") == ["too-many-copies"]
    assert codes(basic, "3 Enigmara", "2 Iono") == ["too-many-copies"]
    assert codes(basic, "2 Prime Catcher ZZZ 5") == ["ace-spec-limit"]
    assert codes("1 Talonflame ex ZZZ 6") == ["no-basic-pokemon"]
    assert codes("1 Dreepy TWM 128") == []  # The bundled cards fill the gaps.


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (Handler.hang, "timed out"),
        (Handler.drip, "timed out"),
        (lambda h: h.answer(b'{"data": {', missing=99), "cut its reply off"),
        (lambda h: h.answer(b"", 429), "rate limit"),
        (lambda h: h.answer(b"<html>Down</html>", 503), "HTTP 503"),
        (lambda h: h.answer(b"<html>Log in</html>"), "a reply that cannot be used"),
        (lambda h: h.answer({"errors": [{"message": "No such field"}]}), "No such field"),
        (lambda h: h.answer({"data": {"cards": None}}), "no list of cards"),
        (lambda h: h.answer({"data": {"cards": [None]}}), "the download is incomplete"),
        (lambda h: h.answer({"data": {"cards": [{"id": 1}] * 6}}), "localId: Field required"),
        (lambda h: h.answer({"data": {"cards": CARDS[1:]}}), "the download is incomplete"),
        (lambda h: h.answer({"data": {"cards": CARDS * 2}}), "the download is incomplete"),
    ],
)
def test_a_failed_update_leaves_the_old_cards(run, service, old_store, fault, complaint):
    service.faults = [fault] * 3
    result = run(f"db update --timeout {0.3 if complaint == 'timed out' else 30}")
    assert result.exit_code == 2
    assert complaint in result.stderr
    assert STORE.read_bytes() == old_store
    assert {path.name for path in STORE.parent.iterdir()} <= {STORE.name, "update-failed"}


def test_a_refused_connection(run, service, monkeypatch):
    monkeypatch.setenv("DECKCHECK_TCGDEX_URL", "http://127.0.0.1:9")
    result = run("db update")
    assert (result.exit_code, "refused the connection" in result.stderr) == (2, True)
    assert run.json("db info")["source"] == "bundled"


def test_a_sharply_smaller_pool_is_refused(run, service, old_store):
    service.listed = service.served = CARDS[:1]
    assert "only 1 cards where it had 3" in run("db update").stderr
    assert STORE.read_bytes() == old_store


def test_passing_faults_are_retried_after_the_wait_that_was_asked(run, service, monkeypatch):
    waits = []
    monkeypatch.setattr("deckcheck.update.client.sleep", waits.append)
    service.faults = [
        lambda h: h.answer(b"", 429, **{"Retry-After": "7"}),
        lambda h: h.answer(b"", 502),
        lambda h: h.answer({"data": {"cards": []}}),
    ]
    assert run("db update").exit_code == 0
    assert waits == [7, 4]


@pytest.mark.parametrize(
    "fault",
    [
        Handler.hang,
        lambda h: h.answer(b"", 522),
        lambda h: h.answer(b'{"data": {', missing=99),
        lambda h: h.answer(b'{"data": {'),
        lambda h: h.connection.close(),
        lambda h: h.answer(b"", 429, **{"Retry-After": "soon"}),
        lambda h: h.answer(b"", 503, **{"Retry-After": "-1.5"}),
    ],
)
def test_a_request_survives_two_faults_of_any_kind(run, service, fault):
    service.faults = [fault] * 2
    result = run(f"db update --timeout {0.5 if fault is Handler.hang else 30}")
    assert (result.exit_code, service.faults) == (0, [])


def test_html_in_a_text_is_neither_shown_nor_in_the_way(run, service):
    symbol = '<span class="energy-symbol Fire" title="Fire">Fire</span>'
    text = f"<p>Discard a {symbol} Energy from this Pok&eacute;mon.<br/><em>Draw a card.</em></p>"
    attacks = [{"name": "Burn", "damage": "30", "effect": text}]
    weak = [{"type": "Water", "value": "×2"}]
    serve(service, card(7, "Tagmon", "Pokemon", hp=60, attacks=attacks, weaknesses=weak))
    run("db update")
    (found,) = run.json("card Tagmon")["cards"]
    assert found["attacks"][0]["text"] == "Discard a Fire Energy from this Pokémon. Draw a card."
    assert found["played_in_full"]


@pytest.mark.parametrize(
    ("name", "type", "weakness", "assumed", "unplayed"),
    [
        ("Charmander", "Fire", "Water ×2", ["weakness"], []),
        ("Team Rocket's Charmander ex", "Fire", "Water ×2", ["weakness"], []),
        ("Dratini", "Dragon", None, [], []),
        ("Newmon", "Fire", None, [], ["Weakness"]),
    ],
)
def test_a_missing_weakness_is_assumed_or_named(
    run, service, name, type, weakness, assumed, unplayed
):
    attacks = [{"name": "Nudge", "damage": "10"}]
    serve(service, card(7, name, "Pokemon", stage="Basic", hp=60, types=[type], attacks=attacks))
    run("db update")
    (found,) = run.json("card ZZZ 7")["cards"]
    assert (found["weakness"], found["assumed"], found["unplayed"]) == (weakness, assumed, unplayed)
    said = run("simulate - --games 2", padded(f"4 {name} ZZZ 7", basic=None)).stdout
    assert ("is assumed" in " ".join(said.split())) == bool(assumed)
    assert ("played as printed" in said) == (type == "Dragon")


def test_the_classic_collection_has_the_facts_of_its_originals(run, service):
    def reprint(number, name, hp, attack):
        identity = {"id": f"30th-c-{number}", "localId": number, "set": {"id": "30th-c"}}
        facts = {"stage": "Basic", "hp": hp, "attacks": [{"name": attack}], "regulationMark": None}
        return card(0, name, "Pokemon", **facts) | identity

    cards = [
        reprint("001", "Solgaleo GX", 250, "Sunsteel Strike"),
        reprint("002", "M Gardevoir EX", 210, "Brilliant Arrow"),
    ]
    service.served = [*CARDS, *cards]
    listing = {"id": "30th-c", "name": "30th", "serie": {"id": "me"}, "cardCount": {}}
    service.more_sets = [listing | {"cards": cards}]
    run("db update")
    for name, kind in (("Solgaleo-GX", "Stage 2"), ("M Gardevoir-EX", "MEGA")):
        found = run.json(f"card {name}")["cards"]
        (reprinted,) = (c for c in found if any(p["set"] == "30C" for p in c["prints"]))
        assert (reprinted["kind"], len(reprinted["prints"]) > 1) == (kind, True)


def test_a_killed_update_leaves_the_old_cards(service, old_store):
    service.faults = [Handler.hang]
    with subprocess.Popen([sys.executable, "-m", "deckcheck", "db", "update"]) as process:
        assert service.asked.wait(60)
        process.kill()
    assert STORE.read_bytes() == old_store


@pytest.mark.slow
def test_concurrent_updates_leave_one_whole_store(run, service):
    command = [sys.executable, "-m", "deckcheck", "db", "update"]
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(subprocess.call, [command] * 2)) == [0, 0]
    assert list(STORE.parent.iterdir()) == [STORE]
    assert run.json("db info")["source"] == "tcgdex"


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda data: b"", "is damaged"),
        (lambda data: data[:-20], "is damaged"),
        (lambda data: data.replace(b"\tItem", b"\tTool"), "is damaged"),
        (lambda data: data.replace(b"2026-12-04", b"2026-12-34"), "is damaged"),
        (lambda data: data.replace(b'"version": 1', b'"version": 9'), "was written by a newer"),
    ],
)
def test_a_damaged_store_says_how_to_mend_it(run, old_store, damage, complaint):
    STORE.write_bytes(damage(old_store))
    result = run("validate -", padded())
    assert result.exit_code == 2
    assert complaint in result.stderr
    assert "`deckcheck db update` replaces it" in result.stderr


def test_an_update_mends_a_damaged_store(run, old_store):
    STORE.write_bytes(b"\xff")
    assert run("db update").exit_code == 0
    assert run("validate -", padded()).exit_code == 0


def serve(service, *cards):
    service.listed = service.served = [*CARDS, *cards]


def verdict(run, *lines, options=""):
    return run.json(f"validate - {options}", padded(*lines, basic=None))["decks"][0]["verdict"]


@pytest.mark.parametrize(
    ("name", "fields", "kind", "evolves_from", "alone"),
    [
        ("Greninja ex", {"stage": "Basic"}, "Pokémon", None, "unverified"),
        ("Mega Pyroar ex", {}, "Pokémon", None, "unverified"),
        ("Pikachu", {"stage": "Stage1"}, "Pokémon", None, "unverified"),
        ("Shedinja", {"stage": "Basic"}, "Pokémon", None, "unverified"),
        ("M Gardevoir EX", {"stage": "Basic"}, "Pokémon", None, "unverified"),
        ("Umbreon GX", {"stage": "Basic"}, "Pokémon", None, "unverified"),
        ("Pikachu ex", {"stage": "Basic"}, "Basic", None, "legal"),
        ("Mega Greninja ex", {"stage": "Stage2"}, "Stage 2", "Frogadier", "illegal"),
        ("Marnie's Morgrem", {"stage": "Stage1"}, "Stage 1", "Marnie's Impidimp", "illegal"),
        ("Shedinja", {"stage": "Stage1"}, "Stage 1", "Nincada", "illegal"),
        ("Archen", {"stage": "Stage1"}, "Stage 1", None, "illegal"),
    ],
)
@pytest.mark.slow
def test_a_new_pokemon_is_held_against_its_species(
    run, service, name, fields, kind, evolves_from, alone
):
    serve(service, card(7, name, "Pokemon", **fields))
    run("db update")
    (found,) = run.json("card ZZZ 7")["cards"]
    assert (found["kind"], found["evolves_from"]) == (kind, evolves_from)
    assert verdict(run, f"4 {name} ZZZ 7") == alone


def test_an_update_stores_the_text_and_compiles_the_attacks(run, service):
    attacks = [
        {"name": "Nudge", "damage": "10"},
        {"name": "Think", "effect": "Draw 2 cards."},
        {"name": "Sing", "damage": "20", "effect": "Sing a {R}\tsong.\nLoudly."},
        {"name": "Lost", "damage": "20+"},
    ]
    abilities = [{"name": "Hum", "effect": "You may hum."}, {"effect": "It has no name."}]
    serve(
        service,
        card(
            7, "Singmon", "Pokemon", hp=60, types=["Dragon"], attacks=attacks, abilities=abilities
        ),
        card(8, "Songbook", "Trainer", effect="Learn a song."),
    )
    run("db update")
    (found,) = run.json("card Singmon")["cards"]
    texts = [attack["text"] for attack in found["attacks"]]
    assert texts == [None, "Draw 2 cards.", "Sing a Fire song. Loudly.", None]
    assert (found["abilities"], found["ability_texts"]) == (["Hum"], ["You may hum."])
    assert (found["played_in_full"], found["unplayed"]) == (False, ["Hum", "Sing", "Lost"])
    shown = run("card Singmon").stdout
    assert "  Ability   Hum\n            You may hum.\n" in shown
    assert "Hum, Sing and Lost are not played as printed" in shown
    assert "  Text      Learn a song.\n  Simulate  not played as" in run("card Songbook").stdout


def test_a_bundled_print_keeps_its_facts_and_takes_the_text(run, service):
    def reprint(old):
        attacks = [{"name": a.name, "effect": "Draw 2 cards."} for a in reversed(old.attacks)]
        identity = {"id": f"base1-{old.number}", "localId": old.number, "set": {"id": "base1"}}
        return card(0, old.name, "Pokemon", hp=10, attacks=attacks) | identity

    codes = ("BS 39", "BS 43", "BS 58")
    porygon, abra, pikachu = (c for c in bundled_table() if c.print_code in codes)
    assert [attack.effect for attack in porygon.attacks] == [UNKNOWN_EFFECT] * 2
    cards = [reprint(porygon), reprint(abra), reprint(pikachu)]
    cards[0]["attacks"][0]["effect"] = None
    service.served = [*CARDS, *cards]
    service.more_sets = [{"id": "base1", "name": "Base", "serie": {"id": "base"}, "cards": cards}]
    run("db update")
    (found,) = run.json("card Porygon BS 39")["cards"]
    assert [attack["text"] for attack in found["attacks"]] == ["Draw 2 cards.", None]
    assert (found["hp"], found["unplayed"]) == (30, ["Conversion 2"])
    stored = {c.name: c.attacks for c in stored_table(STORE.parent) if c.print_code in codes}
    assert stored["Abra"] == abra.attacks
    assert (pikachu.attacks[0].effect, "Draw" in stored["Pikachu"][0].effect) == ("", True)


def test_a_skipped_card_keeps_its_text_and_your_own_card_has_none(run, service, write):
    serve(service, card(7, "Songbook", "Trainer", effect="Learn a song."))
    run("db update")
    service.served = [*CARDS, None]
    run("db update")
    assert run.json("card Songbook")["cards"][0]["text"] == "Learn a song."
    write("own.yaml", "cards: [{name: Songbook, kind: Item, set: ZZZ, number: 7}]")
    assert run.json("card Songbook --cards own.yaml")["cards"][0]["text"] is None


@pytest.mark.slow
def test_a_missing_mark_is_a_doubt_unless_it_was_known(run, service):
    unmarked = [card(7, "Arven", "Trainer"), card(8, "Pikachu", "Pokemon", stage="Basic")]
    serve(service, *(each | {"regulationMark": None} for each in unmarked))
    run("db update")
    for line in ("1 Arven ZZZ 7", "1 Arven SVI 166", "1 Pikachu ZZZ 8"):
        assert verdict(run, "1 Dreepy TWM 128", line, options="--format standard") == "unverified"
    for cards in (unmarked, [each | {"regulationMark": None} for each in unmarked]):
        serve(service, *cards)
        run("db update")
        assert verdict(run, "1 Pikachu ZZZ 8", options="--format standard") == "legal"


def test_the_known_faults_of_the_30th_celebration(run, service):
    def in_set(id, number, name):
        identity = {"id": f"{id}-{number}", "localId": number, "set": {"id": id}}
        return card(0, name, "Pokemon", stage="Basic") | identity

    cards = [in_set("30th", "021", "Greninja ex"), in_set("30th-c", "005", "Pikachu")]
    service.served = [*CARDS, *cards]
    listing = {"name": "30th", "serie": {"id": "me"}, "cardCount": {}}
    service.more_sets = [listing | {"id": each["set"]["id"], "cards": [each]} for each in cards]
    run("db update")
    assert run.json("card 30C 21")["cards"][0]["kind"] == "Stage 2"
    assert run.json("card Pikachu 30C CC3")["cards"][0]["prints"][0]["number"] == "CC3"


@pytest.mark.parametrize("odd", [None, CARDS[0] | {"category": "Pokémon"}])
@pytest.mark.slow
def test_an_odd_record_and_empty_names_keep_what_the_store_had(run, service, odd):
    serve(service, *(card(n, f"Thing {n}", "Trainer") for n in range(7, 20)))
    run("db update")
    service.served, service.names = [odd, *service.served[1:]], []
    result = run("db update")
    assert "skipped the card zz1-1" in result.stderr
    assert "skipped the names in the language de" in result.stderr
    assert verdict(run, "1 Testmon-EX ZZZ 1", "1 Enigmara") == "legal"


def test_a_skipped_card_is_assumed_and_not_refused(run, service):
    serve(service, card(7, "Secret Rare", "Trainer"))
    service.served, service.set["cardCount"] = [*CARDS, None], {"official": 6}
    run("db update")
    assert verdict(run, "1 Dreepy TWM 128", "1 Secret Rare ZZZ 7") == "unverified"


def test_the_cards_of_a_set_with_no_date_stay_assumed(run, service):
    other = card(1, "Pikachu", "Pokemon") | {"id": "yy1-1", "set": {"id": "yy1"}}
    service.served = [*CARDS, other]
    listing = {"id": "yy1", "name": "Soon", "serie": {"id": "zz"}, "cardCount": {}}
    service.more_sets = [listing | {"cards": [other]}]
    assert "no release date" in run("db update").stderr
    assert verdict(run, "1 Pikachu YY1 1", options="--format standard") == "unverified"


@pytest.mark.parametrize("proxy", ["http://me:secret@127.0.0.1:{}", "localhost:{}"])
def test_a_proxy(run, service, monkeypatch, proxy):
    monkeypatch.setenv("DECKCHECK_TCGDEX_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("HTTP_PROXY", proxy.format(service.server_port))
    assert run("db update").exit_code == 2  # NO_PROXY has this host.
    monkeypatch.delenv("NO_PROXY")
    assert run("db update").exit_code == 0
    credentials = "Basic bWU6c2VjcmV0" if "@" in proxy else None
    assert service.requests[-1]["Proxy-Authorization"] == credentials


def test_a_proxys_password_is_not_printed(run, service, monkeypatch):
    monkeypatch.delenv("NO_PROXY")
    monkeypatch.setenv("HTTP_PROXY", "http://me:secret@127.0.0.1:9")
    complaint = run("db update").stderr
    assert ("through the proxy" in complaint, "secret" in complaint) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["Stage2", "Basic"])
def test_the_refresh_script_in_a_scratch_copy(shared, stage):
    def spoil(file, response):
        for each in response["body"]["data"]["cards"] if file.startswith("cards-page") else ():
            if each["id"] == "me03-012":
                each.update(stage=stage, evolveFrom=None)

    for folder in ("deckcheck", "decklists", ".tools"):
        shutil.copytree(shared_data.ROOT / folder, folder)
    table = Path("deckcheck/cards/data/prints.tsv")
    with shared_data.replay_server(spoil) as url:
        variables = os.environ | {"DECKCHECK_TCGDEX_URL": url, "PYTHONPATH": str(Path.cwd())}
        command = [sys.executable, ".tools/refresh_cards.py"]
        result = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8")
    assert "The newest set is Pitch Black" in result.stdout, result.stderr
    in_doubt = stage == "Basic"
    assert ("the stage of Decidueye ex POR 12 is in doubt" in result.stdout) == in_doubt
    shipped = f"Decidueye ex\tPOR\t12\t{'Pokémon' if in_doubt else 'Stage 2'}"
    assert shipped.encode() in table.read_bytes()
    assert b"your opponent" not in table.read_bytes()
