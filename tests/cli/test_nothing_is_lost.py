"""No command replaces a file that is not its own, or drops what another program wrote."""

from pathlib import Path

import pytest

from deckcheck.building.shoebox import Shoebox
from tests.decks import padded

BOX = "4 Fuecoco SVI 36\n4 Growlithe SVI 31\n4 Torkoal SVI 35\n4 Nemona\n4 Nest Ball\n"


@pytest.fixture(autouse=True)
def inputs(write):
    write("a.txt", padded())
    write("b.txt", padded())
    write("box.txt", BOX)


@pytest.mark.parametrize(
    ("command", "output"),
    [
        pytest.param("build box.txt --format half", "out.txt", marks=pytest.mark.slow),
        ("sheet a.txt", "out.pdf"),
        ("report a.txt b.txt", "out.html"),
    ],
)
def test_only_a_commands_own_unedited_file_is_replaced(run, write, command, output):
    def replaces(options=""):
        before = Path(output).stat().st_ino, Path(output).read_bytes()
        exit_code = run(f"{command} -o {output} {options}").exit_code
        is_replaced = (Path(output).stat().st_ino, Path(output).read_bytes()) != before
        assert exit_code == (0 if is_replaced else 2)
        return is_replaced

    write(output, "somebody's work")
    assert [replaces(), replaces("--overwrite"), replaces()] == [False, True, True]
    write(output, Path(output).read_bytes() + b"\n# my note")
    assert not replaces()


def test_an_input_is_never_replaced(run):
    assert "also the input" in run("build box.txt -o box.txt --overwrite").stderr


@pytest.mark.slow
def test_one_foreign_file_in_a_folder_stops_all_the_writing(run, write):
    write("box.txt", BOX * 2 + "4 Dreepy TWM 128\n4 Pikachu BS 58\n")
    command = "build box.txt --format half --decks 2 -o family"
    run(command)
    first, second = sorted(Path("family").iterdir())
    first.unlink()
    write(second, "mine")
    assert (run(command).exit_code, first.exists(), second.read_text()) == (2, False, "mine")


@pytest.mark.parametrize("ending", ["", "Wish list:\n1 Iono\n"])
def test_adding_and_undoing_keep_what_another_program_wrote(bundled, write, ending):
    path = write("cards.txt", f"1 Switch\n{ending}")
    mine, theirs = Shoebox(bundled, path), Shoebox(bundled, path)
    ultra_ball, nest_ball = (bundled.rules.cards.named(f"{n} Ball")[0] for n in ("Ultra", "Nest"))
    mine.add(1, ultra_ball, is_cited=False)
    theirs.add(2, nest_ball, is_cited=False)
    mine.add(3, ultra_ball, is_cited=False)
    theirs.undo()
    assert path.read_text("utf-8") == f"1 Switch\n1 Ultra Ball\n3 Ultra Ball\n{ending}"


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("box", '{"cards": [\n{"name": "Dreepy", "tags": [\n"Clay"\n]}]}', "JSON"),
        ("box.txt", '[\n {\n  "name": "Dreepy"\n }\n]', "JSON"),
        ("box.yaml", "- name: Dreepy\n  tags:\n  - Clay\n", "YAML"),
    ],
)
@pytest.mark.parametrize("options", ["", "--add"])
def test_a_structured_collection_is_refused_by_name(run, write, name, text, kind, options):
    write(name, text)
    assert f"a collection in {kind}" in run(f"collection {name} {options}", "").stderr
