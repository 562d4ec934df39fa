"""What the log teaches, and what the reports own up to."""

import pytest

from tests.decks import ARCHALUDON, BEGINNER, DRAGAPULT, padded

DITTO = padded("4 Ditto DET 17", basic=None)  # Its one attack is not played.
WITH_GAPS = padded("1 Scoop Up", "1 Mew TM 97", "1 Mew SW 15", "1 Ditto DET 17", "4 Torkoal JTG 25")
GAPS = ["Mew's See Off", "Mew's Psychic Balance", "Mew's Re-creation", "Ditto's Copy Anything"]


@pytest.fixture(autouse=True)
def saved_lists(in_a_scratch_folder, write):
    texts = {"fire": BEGINNER, "metal": ARCHALUDON, "ditto": DITTO, "gaps": WITH_GAPS}
    for name, text in texts.items():
        write(f"{name}.txt", text)


def unwrapped(result):
    return " ".join(result.stdout.split())


def of_kind(kind, report):
    return [event for event in report["events"] if event["kind"] == kind]


def test_the_log_tells_a_whole_game_under_the_decks_names(run):
    command = "simulate fire.txt --vs metal.txt --log --seed 1"
    report, text = run.json(command), unwrapped(run(command))
    names, events = {1: "fire", 2: "metal"}, report["events"]
    lines = [f"  {names[event['player']]} {event['text']}." for event in events]
    assert [line for line in report["log"] if line.startswith(" ")] == lines
    assert all(line.strip() in text for line in report["log"])
    assert f"Turn 1: {names[events[0]['player']]}" in report["log"]
    assert (events[0]["kind"], events[-1]["kind"]) == ("first", "end")
    assert of_kind("knock_out", report)
    assert [event["turn"] for event in events] == sorted(event["turn"] for event in events)


def test_a_mirrors_log_tells_the_players_apart(run):
    log = run.json("simulate fire.txt --vs fire.txt --log --seed 1")["log"]
    assert {line[2:10] for line in log if line.startswith(" ")} == {"fire (1)", "fire (2)"}


def test_the_log_shows_each_turns_hand_and_each_attacks_cost(run):
    report = run.json("simulate - --log --turns 4 --seed 2", "20 Pansear SSP 22\n40 Fire Energy")
    hands = of_kind("hand", report)
    assert [event["turn"] for event in hands][:4] == [1, 3, 5, 7]
    assert len(hands[0]["cards"]) == 7 + 1 - len(of_kind("set_up", report))
    assert all(name in event["text"] for event in hands for name in event["cards"])
    attack = of_kind("attack", report)[0]
    assert f"Pansear's {attack['name']}, which costs " in attack["text"]
    assert attack["text"].endswith(("Fire Energy", "Colorless Energy"))
    assert attack["damage"] == of_kind("damage", report)[0]["damage"] > 0


def test_the_log_shows_each_coin_and_what_follows_from_it(run, write):
    # Spark's one attack Paralyzes on heads.
    cards = """cards:
      - name: Spark
        kind: Basic
        hp: 60
        attacks: [{name: Jolt, cost: [Fire], damage: 10, inflicts_on_heads: [Paralyzed]}]
    """
    write("own.yaml", cards)
    report = run.json(
        "simulate - --cards own.yaml --log --turns 20 --seed 1", padded("4 Spark", basic=None)
    )
    coins = of_kind("coin", report)
    assert {(e["heads"], e["text"]) for e in coins} == {
        (True, "flips heads"),
        (False, "flips tails"),
    }
    assert len(coins) == len(of_kind("attack", report))
    assert [e["turn"] for e in coins if e["heads"]] == [
        e["turn"] for e in of_kind("condition", report)
    ]


def test_the_log_says_when_a_search_finds_nothing(run):
    # The second Dreepy is Prized, or not among the seven cards that Great Ball looks at.
    text = padded("30 Great Ball", "2 Dreepy TWM 128", basic=None)
    reports = [run.json(f"simulate - --log --seed {seed}", text) for seed in range(4)]
    empty = [event for each in reports for event in of_kind("search", each) if not event["cards"]]
    assert empty
    assert all("nothing" in event["text"] for event in empty)


def test_the_log_gives_each_rule_once(run):
    rules = of_kind("rule", run.json("simulate fire.txt --vs metal.txt --log --seed 1"))
    given = [event["rule"] for event in rules]
    assert len(given) == len(set(given)) > 3
    assert "one Energy may be attached from the hand each turn" in given
    assert all(event["text"].endswith(f": {event['rule']}") for event in rules)


@pytest.mark.parametrize(
    "command",
    [
        "gaps.txt --games 2",
        "gaps.txt --log",
        "gaps.txt --vs fire.txt --games 2",
        "fire.txt --vs gaps.txt --games 2",
        "fire.txt --vs gaps.txt --log",
    ],
)
def test_reports_name_every_unplayed_card_and_attack(run, command):
    command = f"simulate {command} --seed 1"
    report, text = run.json(command), unwrapped(run(command))
    account = report["vs"] if "--vs gaps" in command else report
    assert sorted(account["unmodelled"]) == ["Mew", "Scoop Up"]
    assert sorted(account["simplified_attacks"]) == sorted(GAPS)
    footnote = text.partition("Not modelled")[2]
    assert [name for name in ("Scoop Up", *GAPS) if name not in footnote] == []
    assert "not a forecast" in text


@pytest.mark.parametrize("text", [DRAGAPULT, ARCHALUDON, BEGINNER], ids=["1", "2", "3"])
def test_the_sample_decks_are_played_in_full(run, text):
    assert "Every card is played as printed." in run("simulate - --games 2 --seed 1", text).stdout


def test_the_report_names_the_main_attack(run):
    report = run.json("simulate - --games 2 --seed 1", DRAGAPULT)
    assert (report["main_attacker"], report["main_attack"]) == ("Dragapult ex", "Phantom Dive")


@pytest.mark.parametrize("match", ["ditto.txt --vs fire.txt", "fire.txt --vs ditto.txt"])
@pytest.mark.parametrize("option", ["--games 2", "--log"])
def test_a_match_leads_with_a_main_attack_that_is_not_played(run, match, option):
    text = unwrapped(run(f"simulate {match} {option} --seed 1"))
    assert "main attack of ditto.txt, Ditto's Copy Anything, is not played" in text[:100]


def test_an_unplayed_attack_that_is_not_the_main_one_gets_no_warning(run):
    assert "main attack" not in unwrapped(run("simulate gaps.txt --vs fire.txt --games 2 --seed 1"))


@pytest.mark.parametrize("options", ["--games 40", "--vs metal.txt --games 6"])
def test_the_order_of_a_matchlines_changes_no_figure(run, options):
    lines = [line for line in DRAGAPULT.splitlines() if line[:1].isdigit()]
    forward, backward = (
        run.json(f"simulate - {options} --seed 1", "\n".join(each)) for each in (lines, lines[::-1])
    )
    assert forward == backward


def test_a_match_leads_with_set_up_and_gives_wins_as_a_count(run, write):
    write("a.txt", DRAGAPULT)
    write("b.txt", BEGINNER)
    command = "simulate a.txt --vs b.txt --games 4 --seed 1"
    text, report = run(command).stdout, run.json(command)
    assert report["wins"] + report["losses"] == 4
    assert report["win_rate"]["estimate"] == report["wins"] / 4
    assert text.index(report["main_attacker"]) < text.index(f"won {report['wins']}")
    assert report["vs"]["main_attacker"] in text


def test_with_no_goal_a_swap_is_played_for_the_goal_that_it_reports(run):
    command = "simulate - --swap '-1 Judge +1 Dawn' --games 10 --seed 1"
    default = run.json(command, DRAGAPULT)
    given = run.json(f"{command} --goal '{default['measured_goal']}'", DRAGAPULT)
    assert (default["goal_rate"], default["swaps"]) == (given["goal_rate"], given["swaps"])
