"""The README's and the docs' examples do what they say. A line of `...` stands for any lines."""

import doctest
import re
import shutil

import pytest

import deckcheck
from tests.decks import DECKLISTS
from tests.manual import PAGES, examples_in, files_in, fits, output_of

PAGES_THAT_PLAY_GAMES = {"first-deck.md", "goals.md", "simulation.md", "tournament.md"}


def as_parameter(page):
    marks = [pytest.mark.slow] if page.name in PAGES_THAT_PLAY_GAMES else []
    return pytest.param(page, id=page.name, marks=marks)


@pytest.mark.parametrize("page", [as_parameter(page) for page in PAGES])
def test_examples(page, run, write):
    text = page.read_text("utf-8")
    shutil.copytree(DECKLISTS, "decklists")
    for name, content in files_in(text):
        write(name, content)
    for example in examples_in(text):
        output = output_of(example, run)
        assert fits(output, example.output), f"$ {example.command}\n{output}"
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        headings = re.findall(r"(?m)^#+ (.+)", linked.read_text("utf-8")) if anchor else []
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
        ]


def test_the_public_names_are_the_documented_ones():
    page = next(each for each in PAGES if each.name == "api.md").read_text("utf-8")
    documented = re.findall(r"(?m)^\| `(\w+)", page.partition("## JSON")[0])
    assert sorted(documented) == sorted(deckcheck.__all__)
    assert all(getattr(deckcheck, name) for name in documented)
