import gzip
import json
import os
from pathlib import Path

import pytest

from deckcheck.cards.addresses import picture_url, tcgdex_id
from tests import shared_data


def pricing(euros, dollars=()):
    finishes = {f"finish {number}": {"marketPrice": price} for number, price in enumerate(dollars)}
    updated = {"updated": "2026-12-24T02:00:00.000Z"}
    return {"cardmarket": updated | {"trend": euros}, "tcgplayer": updated | finishes}


@pytest.fixture
def priced(run, write, service):
    write("deck.txt", "4 Dreepy TWM 128\n2 Dragapult ex TWM 130\n54 Psychic Energy\n")
    write("box.txt", "1 Dreepy TWM 128\n54 Psychic Energy\n")
    service.pricing = {"sv06-128": pricing(0.3, [0.9, 0.4]), "sv08.5-071": pricing(0.1, [None])}
    return lambda options: run.json(f"missing deck.txt --collection box.txt --no-update {options}")


def test_nothing_is_requested_without_the_option(priced, service):
    assert "cost" not in priced("")
    assert service.priced == []


def test_the_cheapest_print_is_priced_and_the_rest_are_counted(priced):
    report = priced("--prices eur")
    prices = {card["name"]: card["price"] for card in report["missing"]}
    assert prices == {"Dreepy": 0.1, "Dragapult ex": None}
    cost = {key: report["cost"][key] for key in ("total", "currency", "as_of", "unpriced")}
    assert cost == {"total": 0.3, "currency": "EUR", "as_of": "2026-12-24", "unpriced": 2}


def test_replies_are_kept_for_a_day_for_both_currencies(priced, service):
    priced("--prices eur")
    asked = len(service.priced)
    assert priced("--prices usd")["cost"]["total"] == 1.2
    assert len(service.priced) == asked
    for kept in Path("home/prices").iterdir():
        os.utime(kept, (0, 0))
    priced("--prices usd")
    assert len(service.priced) == 2 * asked


def test_a_price_of_zero_is_no_price(priced, service):
    service.pricing = {"sv06-128": pricing(0)}
    assert priced("--prices eur")["cost"]["unpriced"] == 5


def test_with_the_service_down_nothing_is_free_and_it_is_asked_no_more(priced, service):
    service.pricing, service.status_without_a_price = {}, 503
    report = priced("--prices eur")
    assert (report["cost"]["total"], report["cost"]["unpriced"]) == (None, 5)
    assert len(set(service.priced)) == 1
    assert not Path("home/prices").exists()


def test_decks_that_are_built_together_share_no_copy(run, write):
    write("a.txt", "4 Dreepy TWM 128\n4 Ultra Ball\n52 Psychic Energy\n")
    write("b.txt", "4 Fuecoco SVI 36\n3 Ultra Ball SVI 196\n53 Fire Energy\n")
    write(
        "box.txt",
        "4 Dreepy TWM 128\n4 Fuecoco SVI 36\n4 Ultra Ball\n52 Psychic Energy\n53 Fire Energy\n",
    )
    command = "missing a.txt b.txt --collection box.txt"
    assert run.json(command)["missing"] == []
    missing = run.json(f"{command} --together")["missing"]
    assert [(card["name"], card["count"]) for card in missing] == [("Ultra Ball", 3)]


def test_a_page_has_pictures_only_when_asked(run, write):
    write("deck.txt", "4 Fuecoco SVI 36\n1 Nonesuch\n55 Fire Energy\n")
    run("report deck.txt -o plain.html")
    run("report deck.txt --images -o grid.html")
    assert "tcgdex.net" not in Path("plain.html").read_text("utf-8")
    page = Path("grid.html").read_text("utf-8")
    assert '<img src="https://assets.tcgdex.net/en/sv/sv01/036/low.webp"' in page
    assert "<span>Nonesuch</span><b>1</b>" in page


def test_the_addresses_of_prints_are_those_that_tcgdex_uses(updated):
    recording = gzip.decompress((shared_data.SHARED / "tcgdex/recorded/sets.json.gz").read_bytes())
    body = json.loads(recording)["response"]["body"]
    sets = (json.loads(body) if isinstance(body, str) else body)["data"]["sets"]
    series = {card["id"]: record["serie"]["id"] for record in sets for card in record["cards"]}
    cards = updated.rules.cards
    recent = [card for card in cards.table if card.mark]
    wrong = [
        card.print_code
        for card in recent
        if f"/en/{series.get(tcgdex_id(card, cards.sets))}/"
        not in (picture_url(card, cards.sets) or "")
    ]
    assert len(wrong) < len(recent) / 100, wrong
