import pytest

from tests.decks import DRAGAPULT, padded


def judged(run, command="validate"):
    decks = run.json(command)["decks"]
    return {each["path"].replace("\\", "/"): (each["format"], each["date"]) for each in decks}


def test_flags_outrank_comments_which_outrank_the_config(run, write, monkeypatch):
    write(
        "deckcheck.yaml",
        "paths: [decks]\nexclude: ['**/draft*']\nformat: standard\ndate: 2026-05-01\n"
        "overrides: [{paths: [decks/old], format: expanded}]",
    )
    write("decks/now.txt", DRAGAPULT)
    write("decks/old/a.txt", DRAGAPULT)
    write("decks/old/b.txt", "# Format: GLC\n# date: 2025-01-01\n" + DRAGAPULT)
    write("decks/old/draft.txt", "5 Iono")
    write("requirements.txt", "deckcheck")
    assert judged(run) == {
        "decks/now.txt": ("standard", "2026-05-01"),
        "decks/old/a.txt": ("expanded", "2026-05-01"),
        "decks/old/b.txt": ("glc", "2025-01-01"),
    }
    assert set(judged(run, "validate --format half --date 2026-01-01").values()) == {
        ("half", "2026-01-01")
    }
    assert judged(run, "validate decks/now.txt --no-config") == {
        "decks/now.txt": ("unlimited", "2026-12-25")
    }
    monkeypatch.chdir("decks/old")
    assert list(judged(run)) == ["../now.txt", "a.txt", "b.txt"]
    assert judged(run, "validate draft.txt") == {"draft.txt": ("expanded", "2026-05-01")}


def test_files_that_the_config_names_are_beside_it(run, write, monkeypatch):
    write("deckcheck.yaml", "format: rules/ours.yaml\ncards: rules/cards.yaml\nignore: balance")
    write("rules/ours.yaml", "copies: 9\nadvice: [balance]")
    write("rules/cards.yaml", "cards: [{name: Our Card, kind: Item}]")
    write("decks/a.txt", padded("9 Our Card"))
    monkeypatch.chdir("decks")
    (deck,) = run.json("validate")["decks"]
    assert (deck["verdict"], deck["findings"]) == ("legal", [])


@pytest.mark.parametrize(
    ("requirement", "messages"),
    [
        ("{odds: mulligan, at_most: 30%}", []),
        (
            "{odds: mulligan, at_most: 29.9%}",
            ["`mulligan` is 29.98%; the config requires at most 29.9%"],
        ),
        ("{odds: Dreepy, at_least: 57%}", []),
        ("{odds: Dreepy, at_least: 60%}", ["`Dreepy` is 57.05%; the config requires at least 60%"]),
        (
            "{odds: Drepy, at_least: 1%}",
            ["`Drepy` cannot be worked out: the deck has no 'Drepy'; the nearest name is Dreepy"],
        ),
    ],
)
def test_required_odds(run, write, requirement, messages):
    write("deckcheck.yaml", f"format: standard\nrequire: [{requirement}]")
    write("deck.txt", DRAGAPULT)
    (deck,) = run.json("validate")["decks"]
    assert [each["message"] for each in deck["findings"]] == messages
    assert run("validate").exit_code == len(messages)


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ("path: [decks]", "unknown key 'path'; did you mean paths?"),
        ("format: modern", "format: unknown format 'modern'"),
        ("date: tomorrow", "date: 'tomorrow' is not a date"),
        ("ignore: [deck-size]", "ignore[0]: deck-size is an error"),
        (
            "require: [{odds: mulligan, at_most: 0.25}]",
            "require[0].at_most: '0.25' is not a percentage",
        ),
        ("require: [{odds: mulligan}]", "require[0]: give at_least or at_most"),
        ("overrides: [{format: glc}]", "overrides[0].paths: Field required"),
    ],
)
def test_a_mistake_in_the_config_names_the_key(run, write, config, complaint):
    write("deckcheck.yaml", config)
    result = run("validate")
    assert result.exit_code == 2
    assert f"deckcheck.yaml: {complaint}" in result.stderr


def test_a_faulty_query_is_not_blamed_on_the_deck(run, write):
    write("deckcheck.yaml", "require: [{odds: Dreepy and and, at_least: 5%}]")
    result = run("validate -", DRAGAPULT)
    assert (result.exit_code, "line 1: a faulty query" in result.stderr) == (2, True)


def test_a_deck_too_short_for_a_required_turn_is_illegal(run, write):
    write("deckcheck.yaml", "require: [{odds: Dreepy by 2, at_least: 10%}]")
    (deck,) = run.json("validate -", padded(size=14))["decks"]
    errors = [each["code"] for each in deck["findings"] if each["severity"] == "error"]
    assert errors == ["deck-size", "odds-requirement"]


def test_a_missed_target_fails_a_deck_and_says_that_it_breaks_no_rule(run, write):
    write("deckcheck.yaml", "require: [{odds: mulligan, at_most: 1%}]")
    result = run("validate -", DRAGAPULT)
    assert (result.exit_code, "illegal" in result.stdout) == (1, True)
    assert "breaks no rule of the game, but misses this repository's target" in result.stdout


def test_require_verified_and_style(run, write):
    write("deckcheck.yaml", "require_verified: true\nstyle: limitless")
    assert run("validate -", padded("1 Riolu MEG 76")).exit_code == 1
    assert "Total" not in run("fmt -", DRAGAPULT).stdout
    assert "Total" in run("fmt - --style live", DRAGAPULT).stdout


def test_a_hook_honours_exclude_and_checks_everything_when_the_config_changes(run, write):
    write("deckcheck.yaml", "exclude: [drafts]")
    write("a.txt", DRAGAPULT)
    write("drafts/b.txt", "5 Iono")
    write("requirements.txt", "deckcheck")
    assert run("validate drafts/b.txt").exit_code == 1
    assert run("validate drafts/b.txt --force-exclude").exit_code == 0
    assert run("fmt drafts/b.txt --force-exclude --check").exit_code == 0
    assert list(judged(run, "validate deckcheck.yaml --force-exclude")) == ["a.txt"]


def test_a_comment_that_changes_the_configs_format_is_said(run, write):
    write("deckcheck.yaml", "format: standard")
    write("a.txt", "# format: Standard\n" + DRAGAPULT)
    write("b.txt", "# format: expanded\n" + DRAGAPULT)
    said = [line for line in run("validate").stdout.splitlines() if "format-comment" in line]
    assert [line.partition(": ")[0] for line in said] == ["b.txt:1"]


@pytest.mark.parametrize("bound", ["at_least", "at_most"])
def test_a_figure_that_equals_its_bound_meets_it(run, write, bound):
    write("deckcheck.yaml", f"require: [{{odds: Dreepy, {bound}: 100%}}]")
    assert run("validate -", padded()).exit_code == 0


def test_paths_on_another_drive(run, write, monkeypatch):
    def on_another_drive(path, start=None):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    write("deckcheck.yaml", "exclude: [old]")
    write("a.txt", DRAGAPULT)
    write("old/b.txt", DRAGAPULT)
    with monkeypatch.context() as patch:
        patch.setattr("os.path.relpath", on_another_drive)
        result = run("validate")
    assert (result.exit_code, result.stderr) == (0, "")
