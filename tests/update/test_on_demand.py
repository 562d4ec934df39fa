"""Cards are downloaded when a list needs them, and only then."""

import os
import subprocess
import sys

import pytest

import deckcheck
from deckcheck.update import client
from tests.decks import padded
from tests.update.service import STORE

NEW = padded("1 Testmon-EX ZZZ 1")
ROTATED = padded("4 Iono PAL 185")


def age(path, hours):
    os.utime(path, (0, path.stat().st_mtime - 3600 * hours))


def test_a_list_that_needs_newer_cards_gets_them_with_one_line_of_notice(run, service):
    result = run("validate -", NEW)
    assert (result.exit_code, len(result.stderr.splitlines())) == (0, 1)


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ("", padded("4 Ultra Ball")),
        ("--format standard", padded("5 Ultra Ball")),
        ("", ROTATED),
        ("--format standard --date 2024-06-01", padded("4 Marnie SSH 169")),
        ("--format expanded", padded("1 Lysandre's Trump Card PHF 99")),
        ("--no-update", NEW),
        ("--config offline.yaml", NEW),
    ],
)
def test_no_request_is_made_that_cannot_help_or_is_not_allowed(run, service, write, options, text):
    write("offline.yaml", "update: false")
    run(f"validate - {options}", text)
    assert service.requests == []


def test_the_python_api_stays_offline(service):
    assert (deckcheck.validate(NEW).verdict, service.requests) == ("illegal", [])


def test_old_data_does_not_reject_a_card_that_a_newer_set_reprints(run, service):
    assert "card data ends at" in run("validate - --format standard --no-update", ROTATED).stdout
    assert run("validate - --format standard", ROTATED).exit_code == 0


@pytest.mark.parametrize(
    "command",
    [
        "mulligan new.txt",
        "diff old.txt new.txt",
        "missing new.txt --collection new.txt",
        "missing old.txt --collection new.txt",
        "players old.txt new.txt",
        "card Testmon-EX",
        "simulate old.txt --games 2 --swap '-1 Ultra Ball +1 Test Fire Energy' --goal Dreepy",
    ],
)
def test_every_command_gets_the_cards_that_it_needs(run, service, write, command):
    write("old.txt", padded("4 Ultra Ball"))
    write("new.txt", NEW)
    result = run(command)
    assert STORE.exists() and result.exit_code == 0
    assert "no card" not in result.output


def test_there_is_no_second_download_for_a_day(run, service):
    run("validate -", NEW)
    service.requests.clear()
    unknown = padded("1 Groudon DLR 50")
    assert "db update" not in run("validate - --update", unknown).stdout
    assert service.requests == []
    age(STORE, hours=25)
    run("validate -", unknown)
    assert service.requests


def test_a_failed_download_is_explained_and_waits_an_hour(run, service):
    service.faults = [lambda handler: handler.answer(b"", status=503)] * 2
    run("validate -", NEW)
    service.requests.clear()
    report = run.json("validate -", NEW)
    for text in (report["warnings"][0], report["decks"][0]["findings"][0]["help"]):
        assert "HTTP 503" in text and "--update" in text
    assert service.requests == []
    age(STORE.with_name("update-failed"), hours=1.1)
    assert run("validate -", NEW).exit_code == 0


def test_the_update_option_tries_again_at_once(run, service, write):
    service.faults = [lambda handler: handler.answer(b"", status=503)] * 2
    write("deckcheck.yaml", "update: true")
    assert [run(f"validate - {more}", NEW).exit_code for more in ("", "", "--update")] == [1, 1, 0]


def test_a_service_that_never_answers_gets_one_try(run, service, monkeypatch):
    monkeypatch.setattr(client, "IMPATIENT", client.IMPATIENT._replace(first_reply=0.05))
    tries = []
    monkeypatch.setattr(
        service.RequestHandlerClass, "do_POST", lambda handler: (tries.append(1), handler.hang())
    )
    assert "timed out" in run("validate -", NEW).stderr
    assert service.asked.wait(10) and tries == [1]


def test_a_data_folder_that_cannot_be_written_costs_no_request(run, service, write):
    write("home", "a file")
    assert ("data folder" in run("validate -", NEW).stderr, service.requests) == (True, [])


@pytest.mark.slow
def test_runs_that_start_together_share_one_download(run, service, write):
    write("new.txt", NEW)
    command = [sys.executable, "-m", "deckcheck", "validate", "new.txt"]
    runs = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [process.wait(60) for process in runs] == [0, 0, 0]
    together = len(service.requests)
    run("db update")
    assert len(service.requests) == 2 * together
