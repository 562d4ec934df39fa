import re
from random import Random

import pytest

from tests.decks import BEGINNER, padded

# Its Dusknoir has nothing to evolve from, so it is never played.
HIDDEN = "4 Dreepy TWM 128\n20 Dusknoir SFA 20\n36 Psychic Energy"
ENTER = "\n" * 2000


@pytest.fixture
def play(run, write):
    def play(typed, options="--vs theirs.txt --seed 1", mine=BEGINNER, theirs=HIDDEN):
        write("mine.txt", mine)
        write("theirs.txt", theirs)
        result = run(f"play mine.txt {options}", typed)
        assert result.exit_code == 0
        return result.stdout

    return play


def words(text):
    return " ".join(text.replace("  | ", " ").split())


@pytest.mark.parametrize("seed", range(3))
def test_empty_lines_give_the_pilots_game(run, play, seed):
    options = f"--vs theirs.txt --seed {seed}"
    played = play(ENTER, options)
    events = run.json(f"simulate mine.txt {options} --log")["events"]
    attacks = [each["name"] for each in events if each["kind"] == "attack"]
    assert attacks
    rest = iter(played.splitlines())
    assert all(any(name in line for line in rest) for name in attacks)
    assert "wins: " in played.splitlines()[-1]


def test_the_opponents_hand_is_never_shown_and_all_fits_80_columns(play):
    played = play(ENTER, theirs="20 Dreepy TWM 128\n20 Dusknoir SFA 20\n20 Psychic Energy")
    assert "The opponent draws" in played
    assert "Dusknoir" not in played.partition("Setting up")[2]
    assert max(map(len, played.splitlines())) <= 80


def test_undo_goes_back_one_decision(play):
    straight, undone = play(ENTER), play("\n" * 5 + "1\nundo\n" + ENTER)
    assert "Back to your last decision." in undone
    assert undone[-2000:] == straight[-2000:]
    assert "nothing to undo" in play("undo\n")


def test_it_never_asks_when_there_is_one_thing_to_do(play):
    lists_of_options = re.findall(r"(?m)^[ *] +1  .*(?:\n {6}.*)*\n(.*)", play(ENTER))
    assert lists_of_options
    assert all(re.match(r"[ *] +2  ", second) for second in lists_of_options)


def test_a_card_that_cannot_be_played_is_shown_with_its_rule(play):
    options = "--seed 1 --going first --hand 'Dreepy, Drakloak, 5 Water Energy'"
    played = words(play("", options, "1 Dreepy TWM 128\n1 Drakloak TWM 129\n58 Water Energy"))
    assert re.search(r"Not now .*Drakloak: [^.]*first turn", played)


def test_it_warns_of_an_empty_bench(play):
    # The answers keep the second Dreepy in the hand, and draw no extra cards.
    options = "--vs theirs.txt --seed 1 --going first --hand '2 Dreepy, 5 Water Energy'"
    played = play("2\n1\n", options, "2 Dreepy TWM 128\n58 Water Energy")
    assert "Careful: your Bench is empty" in words(played)


def test_a_rule_comes_with_what_the_card_lacks(play):
    options = "--seed 1 --going second --hand 'Dreepy, Crocalor, 5 Water Energy'"
    played = words(play("", options, "1 Dreepy TWM 128\n1 Crocalor SVI 37\n58 Water Energy"))
    assert "Crocalor (from Fuecoco)" in played
    assert "Bite (for Fire + Psychic)" in played


def test_only_your_own_prizes_are_named(play):
    played = words(play(ENTER, "--vs mine.txt --seed 1"))
    assert re.search(r"You Knock Out \w+, and take 1 Prize \(", played)
    assert re.search(r"opponent Knocks Out \w+, and takes 1 Prize, with", played)
    assert "takes 1 Prize (" not in played


def test_a_lesson_comes_once(play):
    played = play(ENTER)
    assert [played.count(f"| {title}: ") for title in ("Prizes", "Winning")] == [1, 1]


def test_cards_and_words_are_looked_up_without_taking_a_decision(play):
    played = play("card nemo\nexplain otrava\ndiscard\nhelp\n99\n" + ENTER)
    assert all(each in played.lower() for each in ("draw 3 cards", "poison", "'99' is no option"))
    assert played[-2000:] == play(ENTER)[-2000:]


@pytest.mark.parametrize("typed", ["", "quit\n"])
def test_leaving_gives_the_seed(play, typed):
    assert "`--seed 7` deals it again" in play(typed, "--seed 7")


@pytest.mark.parametrize("seed", range(3))
def test_any_answers_are_taken(play, seed):
    answers = ["1", "2", "3", "4", "", "0", "undo", "card ?", "explain x", "ř²"]
    played = play("\n".join(Random(seed).choices(answers, k=300)), f"--vs mine.txt --seed {seed}")
    assert re.search("wins: |You left", played.splitlines()[-1])


def test_a_list_cannot_come_from_standard_input(run):
    result = run("play -", padded())
    assert (result.exit_code, "must be a file" in result.stderr) == (2, True)
