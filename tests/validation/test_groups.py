import pytest

from tests.decks import DRAGAPULT

GROUPS = "groups:\n  Balls: [ultra ball, Poke Pad, Nest Ball]\n  '@absent': Iono\n"
SPELT_OUT = "Ultra Ball + Poké Pad"


@pytest.fixture(autouse=True)
def deck_and_config(in_a_scratch_folder, write):
    write("deck.txt", DRAGAPULT)
    write("deckcheck.yaml", GROUPS)


def chance(run, query):
    return run.json(f"odds deck.txt '{query}'")["queries"][0]["chance"]["value"]


def test_a_group_is_the_sum_of_the_cards_that_the_deck_has(run):
    assert chance(run, "@BALLS >= 2 by 1") == chance(run, f"{SPELT_OUT} >= 2 by 1") > 0
    assert chance(run, "@absent") == 0


def test_a_group_in_a_goal(run):
    grouped, spelt = (
        run.json(f"simulate deck.txt --goal '{cards} by 0' --games 20 --turns 1 --seed 1")
        for cards in ("@balls", f"{SPELT_OUT} >= 1")
    )
    assert grouped["goal_rate"] == spelt["goal_rate"]
    assert 0 < grouped["goal_rate"]["overall"]["estimate"] < 1


@pytest.mark.parametrize(("least", "exit_code"), [("60%", 0), ("70%", 1)])
@pytest.mark.parametrize(
    "section", ["require: {}", "overrides: [{{paths: deck.txt, require: {}}}]"]
)
def test_a_group_in_a_requirement(run, write, section, least, exit_code):
    write("deckcheck.yaml", GROUPS + section.format(f"[{{odds: '@balls', at_least: {least}}}]"))
    assert run("validate deck.txt").exit_code == exit_code
    [row] = run.json("diff deck.txt deck.txt")["odds"]
    assert row["new"]["value"] == chance(run, f"{SPELT_OUT} >= 1")


def test_an_unknown_group_lists_the_configs_own(run):
    assert "@energy @draw @search @balls @absent" in " ".join(
        run("odds deck.txt @ball").stderr.split()
    )


@pytest.mark.parametrize(
    ("group", "complaint"),
    [
        ("my balls: [Iono]", "not one word"),
        ("items: [Iono]", "built in"),
        ("draw: []", "draw"),
    ],
)
def test_groups_that_are_refused(run, write, group, complaint):
    write("deckcheck.yaml", f"groups:\n  {group}\n")
    result = run("odds deck.txt Dreepy")
    assert (result.exit_code, complaint in result.stderr) == (2, True)


def test_a_users_group_outranks_the_one_from_effects(run, write):
    from_effects = chance(run, "@draw")
    write("deckcheck.yaml", "groups: {draw: [Budew]}")
    assert chance(run, "@draw") == chance(run, "Budew") < from_effects
