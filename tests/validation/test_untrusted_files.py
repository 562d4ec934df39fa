"""A config, a list or a link from a pull request reaches nothing outside its repository."""

import os
from pathlib import Path

import pytest

from tests.decks import padded

SECRET = "password: hunter2\n2 retries allowed\n4x ultra ball\n"
needs_links = pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")


@pytest.fixture(params=["in a repository", "with no repository"], autouse=True)
def work(request, write, monkeypatch):
    for name in ("outside/secret.txt", "outside/secret.yaml"):
        write(name, SECRET)
    write("work/decks/a.txt", padded())
    monkeypatch.chdir("work")
    if request.param == "in a repository":
        write(".git/config", SECRET)
    yield request.param
    assert Path("../outside/secret.txt").read_text("utf-8") == SECRET


def refusal(run, command):
    result = run(command)
    assert result.exit_code == 2 and "password" not in result.output
    return result.stderr


@pytest.mark.parametrize(
    "setting",
    [
        "paths: [decks, ../outside/secret.txt]",
        "paths: ['../outside/*']",
        "paths: ['*/../../outside/secret.txt']",
        "paths: [{outside}/secret.txt]",
        "cards: ../outside/secret.yaml",
        "format: ../outside/secret.yaml",
        "overrides: [{{paths: decks, cards: [../outside/secret.yaml]}}]",
    ],
)
@pytest.mark.parametrize("command", ["validate", "fmt"])
def test_a_config_names_nothing_outside(run, write, setting, command):
    write("deckcheck.yaml", "version: 1\n" + setting.format(outside=Path("../outside").resolve()))
    assert "deckcheck.yaml: line 2" in refusal(run, command)


def test_a_config_cannot_name_gits_own_files(run, write):
    write(".git/config", SECRET)
    write("deckcheck.yaml", "paths: [.git/config]")
    assert "outside the repository" in refusal(run, "validate")


def test_a_comment_names_nothing_outside(run, write):
    write("decks/a.txt", "# format: ../../outside/secret.yaml\n" + padded())
    assert "is refused" in refusal(run, "validate decks")


@needs_links
@pytest.mark.parametrize(
    ("link", "target"),
    [("b.txt", "outside/secret.txt"), ("b.md", "outside/secret.txt"), ("more", "outside")],
)
@pytest.mark.parametrize("command", ["validate decks", "fmt decks", "players decks"])
def test_a_link_in_a_folder_leads_nowhere_outside(run, link, target, command):
    Path("decks", link).symlink_to(f"../../{target}")
    assert link in refusal(run, command)


@needs_links
@pytest.mark.parametrize("command", ["validate", "fmt --force-exclude", "collection"])
def test_a_typed_link_may_leave_only_where_there_is_no_repository(run, work, command):
    Path("more").symlink_to("../outside")
    if work == "in a repository":
        assert "leads out of the repository" in refusal(run, f"{command} more/secret.txt")
    else:
        assert run.json("validate more/secret.txt")["decks"]


@needs_links
def test_links_within_and_typed_paths_outside_still_work(run, write):
    write("shared/b.txt", padded())
    Path("decks/more").symlink_to("../shared")
    Path("decks/loop").symlink_to("..")
    write("../outside/deck.txt", "# format: league.yaml\n" + padded())
    write("../outside/league.yaml", "extends: expanded")
    assert len(run.json("validate decks ../outside/deck.txt")["decks"]) == 3


def test_a_hook_keeps_to_the_configs_paths(run, write):
    write("deckcheck.yaml", "paths: [decks]")
    write("CHANGES.txt", SECRET)
    assert run.json("fmt --force-exclude CHANGES.txt decks/a.txt")["changed"] == ["decks/a.txt"]
