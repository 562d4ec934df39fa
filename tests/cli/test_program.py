"""What holds for every command: help, start-up, streams and exit codes."""

import ast
import os
import re
import signal
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from deckcheck.cli import COMMANDS
from tests.decks import DRAGAPULT
from tests.shared_data import ROOT


@pytest.mark.parametrize(
    ("variables", "coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_colour(run, monkeypatch, variables, coloured):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[" in run("validate -", DRAGAPULT).stdout) == coloured


def python(*arguments, **variables):
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)


def test_a_console_that_is_not_utf_8(write):
    write("list.txt", DRAGAPULT)
    result = python("-m", "deckcheck", "validate", "list.txt", PYTHONIOENCODING="ascii")
    assert b"Pokemon  19  ##########" in result.stdout


def test_a_plain_validate_loads_no_heavy_library(write):
    write("list.txt", DRAGAPULT)
    imports = python("-X", "importtime", "-m", "deckcheck", "validate", "list.txt").stderr.decode()
    heavy = ("pydantic", "tabulate", "rapidfuzz", "requests", "openpyxl", "jinja2", "reportlab")
    assert "click" in imports
    assert [name for name in heavy if name in imports] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(run, command):
    assert f"Examples:\n    deckcheck {command}" in run(f"{command} --help").stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("redirection", "exit_code"),
    [("list.txt >&-", 0), ("list.txt 2>&-", 0), ("- <&-", 2), ("list.txt -v | true", 0)],
)
def test_a_closed_stream_changes_no_exit_code(write, redirection, exit_code):
    write("list.txt", DRAGAPULT)
    script = f"set -o pipefail; '{sys.executable}' -m deckcheck validate {redirection}"
    result = subprocess.run(["bash", "-c", script], capture_output=True)
    assert (result.returncode, b"Traceback" in result.stderr) == (exit_code, False)


@pytest.mark.parametrize(
    ("command", "exit_code"),
    [
        ("validate - --format standard --date 9999-12-31 --cards far.yaml", 1),
        ("sheet - -o sheet.pdf --force --date 9999-12-31 --born 9999-01-01", 0),
        ("db update --timeout nan", 2),
        (f"validate {'x' * 300} -", 2),
    ],
)
def test_extreme_arguments(run, write, command, exit_code):
    write("far.yaml", "{sets: [{code: FAR, name: Far, released: 9999-12-31}], cards: []}")
    assert run(command, DRAGAPULT).exit_code == exit_code


@pytest.mark.parametrize("command", ["sheet deck.pdf -o ./deck.pdf", "report deck.htm -o deck.htm"])
def test_no_output_overwrites_its_input(run, write, command):
    path = write(command.split()[1], DRAGAPULT)
    assert "is also the input" in run(command).stderr
    assert path.read_text("utf-8") == DRAGAPULT


def test_help_groups_the_commands_and_loads_none():
    result = python("-X", "importtime", "-m", "deckcheck", "--help")
    assert re.search(r"Check lists:\s+validate ", result.stdout.decode())
    assert b"deckcheck.cards" not in result.stderr


def test_pyyaml_without_libyaml(write):
    write("deckcheck.yaml", "format: standard")
    write("list.txt", DRAGAPULT)
    program = "import yaml; del yaml.CSafeLoader; from deckcheck.cli import main; main()"
    assert b"(Standard on" in python("-c", program, "validate").stdout


def test_no_files_import_each_other_in_a_circle():
    imports = {}
    for path in (ROOT / "deckcheck").rglob("*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        imports[module] = [
            name
            for node in nodes
            if isinstance(node, ast.ImportFrom)
            for name in (node.module, *(f"{node.module}.{each.name}" for each in node.names))
        ]
    assert len(list(TopologicalSorter(imports).static_order())) >= len(imports)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["validate list.txt", "fmt - <list.txt", "--help"])
def test_a_full_disk(write, command):
    write("list.txt", DRAGAPULT)
    script = f"'{sys.executable}' -m deckcheck {command} >/dev/full"
    result = subprocess.run(["bash", "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "No space left" in result.stderr


def test_on_windows_only_paths_are_expanded(run, write, monkeypatch):
    monkeypatch.setattr("deckcheck.cli.common.paths.shell_expands_nothing", lambda: True)
    write("notes.md", "Hello")
    write("decks/a.txt", DRAGAPULT)
    write("decks/b.md", DRAGAPULT + "1 Iono")
    assert len(run.json("validate decks/*.txt decks/*.md")["decks"]) == 2
    assert run("validate decks --include *.md").exit_code == 1
    assert run("mulligan decks/a*").exit_code == 0


@pytest.mark.parametrize(
    ("command", "exit_code"), [("validate -", 1), ("fmt -", 0), ("collection -", 0), ("odds -", 0)]
)
def test_a_card_number_of_5000_digits(run, command, exit_code):
    result = run(command, f"{DRAGAPULT}1 Iono PAL {'7' * 5000}")
    assert result.exit_code == exit_code
    assert "Iono PAL 777" in " ".join(result.output.split())
    assert run(f"card PAL {'7' * 5000}").exit_code == 2


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
def test_ctrl_c_twice_ends_a_simulation_and_its_workers(write):
    write("list.txt", DRAGAPULT)
    program = (
        "from deckcheck.simulation import workers; from deckcheck.cli import main\n"
        "start = workers._start_worker\n"
        "workers._start_worker = lambda: (start(), print(flush=True))\n"
        "workers._cores = lambda: 2\n"
        "main()"
    )
    command = [sys.executable, "-c", program, "simulate", "list.txt", "--games", "9000000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, text=True, **pipes) as process:
        process.stdout.readline()
        for _ in range(2):
            os.killpg(process.pid, signal.SIGINT)
        _, complaint = process.communicate(timeout=60)  # The pipes close with the last worker.
    assert (process.returncode, "Traceback" in complaint) == (130, False)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks its workers")
@pytest.mark.parametrize(("name", "exit_code"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_during_the_first_fork_ends_a_simulation(write, name, exit_code):
    write("list.txt", DRAGAPULT)
    program = (
        "import os, signal; from deckcheck.simulation import workers\n"
        "from deckcheck.cli import main\n"
        f"os.register_at_fork(after_in_parent=lambda: os.kill(os.getpid(), signal.{name}))\n"
        "workers._cores = lambda: 2\n"
        "main()"
    )
    command = [sys.executable, "-c", program, "simulate", "list.txt", "--games", "9000000"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (exit_code, "")
