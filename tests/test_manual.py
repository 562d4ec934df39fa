"""The README's and the docs' examples do what they say. A line of `...` stands for any lines."""

import doctest
import re
import shutil

import pytest

import deckcheck
from tests.decks import DECKLISTS
from tests.manual import PAGES, examples_in, files_in, fits, output_of


@pytest.fixture(params=PAGES, ids=lambda path: path.name)
def page(request):
    return request.param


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


def test_links(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = (page.parent / target if target else page).read_text("utf-8")
        headings = re.findall(r"(?m)^#+ (.+)", linked)
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings
        ]


def test_the_public_names_are_the_documented_ones():
    page = next(each for each in PAGES if each.name == "api.md").read_text("utf-8")
    documented = re.findall(r"(?m)^\| `(\w+)", page.partition("## JSON")[0])
    assert sorted(documented) == sorted(deckcheck.__all__)
    assert all(getattr(deckcheck, name) for name in documented)
