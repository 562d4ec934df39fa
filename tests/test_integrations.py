"""The Action's script and the pre-commit hooks, run for real. .ci/run also installs them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.decks import DECKLISTS, DRAGAPULT, padded
from tests.shared_data import ROOT, replay_server

ACTION = ROOT / ".github" / "actions" / "validate"
pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs bash")


def shell(*command, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path} | variables
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def action(base="", **inputs):
    files = {"GITHUB_OUTPUT": "outputs", "GITHUB_STEP_SUMMARY": "summary", "DECKCHECK_HOME": "home"}
    variables = {
        f"INPUT_{name.upper()}": value for name, value in {"update": "false", **inputs}.items()
    }
    return shell("bash", ACTION / "validate.sh", BASE_COMMIT=base, **files, **variables)


@pytest.mark.slow
def test_the_action_carries_on_when_the_service_is_down_and_the_cache_is_damaged(write):
    write("deckcheck.yaml", "")
    write("deck.txt", DRAGAPULT)
    write("home/cards.tsv", "damaged")
    result = action(update="true")
    assert result.returncode == 0
    assert "::warning title=deckcheck::The cards could not be updated" in result.stdout
    assert "1 deck: 1 legal" in Path("summary").read_text("utf-8")
    assert not Path("outputs").exists()


@pytest.mark.slow
def test_the_action_updates_the_cards(write, shared):
    write("deck.txt", padded("4 Riolu MEG 76"))
    with replay_server() as url, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKCHECK_TCGDEX_URL", url)
        assert action(paths="deck.txt", update="true").returncode == 0
    assert Path("outputs").read_text() == "updated=true\n"


@pytest.mark.parametrize(
    ("inputs", "exit_code"),
    [({}, 1), ({"allow_unverified": "true"}, 0), ({"allow_unverified": "yes"}, 2)],
)
def test_the_action_fails_an_unverified_deck_unless_told_otherwise(write, inputs, exit_code):
    write("deck.txt", padded("4 Riolu MEG 76"))
    assert action(paths="deck.txt", **inputs).returncode == exit_code


def test_the_actions_inputs_stay_text(write):
    names = ["--strict", "a b; $(touch ran).txt"]
    for name in names:
        write(name, DRAGAPULT)
    result = action(paths="\n".join(names) + "\n", format="standard", date="2026-12-25")
    assert (result.returncode, result.stdout) == (0, "deckcheck: 2 decks: 2 legal\n")
    assert not Path("ran").exists()
    steps = yaml.safe_load((ACTION / "action.yml").read_text("utf-8"))["runs"]["steps"]
    assert [step for step in steps if "${{" in step.get("run", "")] == []


def test_the_actions_summary_shows_the_decks_that_changed(write):
    write("deck.txt", DRAGAPULT)
    shell("git", "init")
    shell("git", "add", ".")
    shell("git", "-c", "user.name=a", "-c", "user.email=a@b.c", "commit", "-m", "A deck")
    write("deck.txt", DRAGAPULT.replace("1 Judge POR 76", "1 Iono"))
    action(base=shell("git", "rev-parse", "HEAD").stdout.strip(), paths="deck.txt")
    assert "| +1 | Iono | 0 → 1 |" in Path("summary").read_text("utf-8")


def test_errors_come_first_and_the_summary_has_them_all(write):
    for number in range(12):
        write(f"decks/{number}.txt", padded("5 Iono", "5 Switch"))
    output = action(paths="decks").stdout.splitlines()
    levels = [line.split()[0] for line in output if line.startswith("::")]
    assert levels == sorted(levels, key=["::error", "::warning", "::notice"].index)
    assert len({line.split(",")[0] for line in output[:10]}) == 10
    assert Path("summary").read_text("utf-8").count("5 copies of") == 24


def test_a_package_in_the_checked_repository_is_never_run(write):
    write("deckcheck/__main__.py", "open('ran', 'w')")
    write("deckcheck/__init__.py", "")
    write("deck.txt", DRAGAPULT)
    assert (action(paths="deck.txt").returncode, Path("ran").exists()) == (0, False)


def test_this_repositorys_lists_pass_their_config(run, monkeypatch):
    monkeypatch.chdir(DECKLISTS)
    assert [deck["verdict"] for deck in run.json("validate")["decks"]] == ["legal"] * 3


def test_the_hooks_under_pre_commit(write):
    # `system` runs the deckcheck that is installed here, where `python` would download one.
    manifest = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))
    hooks = [hook | {"language": "system"} for hook in manifest]
    write(".pre-commit-config.yaml", yaml.safe_dump({"repos": [{"repo": "local", "hooks": hooks}]}))
    write("requirements.txt", "deckcheck\n")
    shell("git", "init")

    def commit_check(text):
        write("decks/mine.txt", text)
        shell("git", "add", ".")
        return shell("pre-commit", "run", "--all-files", PRE_COMMIT_HOME=".git/pre-commit")

    assert commit_check(DRAGAPULT).returncode == 0
    failed = commit_check(padded("5 Iono"))
    assert (failed.returncode, "error[too-many-copies]" in failed.stdout) == (1, True)
    assert Path("decks/mine.txt").read_text("utf-8").startswith("Pokémon: 1\n")


def test_the_action_checks_every_list_of_a_repository_with_no_config(write):
    write("requirements.txt", "click")
    write("decks/deck.txt", DRAGAPULT)
    assert action().returncode == 0
    write("other.txt", DRAGAPULT + "1 Iono")
    assert action().returncode == 1


def test_diff_pairs_a_files_decks_by_title_before_position(run, write):
    other = DRAGAPULT.replace("1 Judge POR 76", "1 Iono")
    write("decks.txt", f"# One\n{DRAGAPULT}\n# Two\n{other}")
    shell("git", "init")
    shell("git", "add", ".")
    shell("git", "-c", "user.name=a", "-c", "user.email=a@b.c", "commit", "-m", "Two decks")
    write("decks.txt", f"# Two\n{other.replace('1 Iono', '1 Hop')}\n# One\n{DRAGAPULT}")
    shown = run("diff --git HEAD").stdout
    assert ("Hop" in shown, "Iono" in shown, "Judge" in shown) == (True, True, False)
