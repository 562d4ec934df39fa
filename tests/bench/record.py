"""Record what the commands print for the shared lists: `python -m tests.bench.record FOLDER`.

Record before and after a change that should alter nothing, and compare the folders with
`diff -r`. The recordings hold other people's lists, so keep them out of the repository.
"""

import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests import shared_data

DECKCHECK = os.environ.get("DECKCHECK", Path(sys.executable).with_name("deckcheck"))
RULES = "--date 2026-12-25 --no-update"
EVENT = f"own/event/form.csv --roster own/event/roster.csv --deadline '2027-01-15 20:00' {RULES}"
DECK, RIVAL = "top/dragapult-dusknoir.txt", "top/lucario-hariyama.txt"
LINKS = {
    "saved": shared_data.SHARED / "decklists" / "text",
    "top": shared_data.SHARED / "decklists" / "archetypes",
    "exports": shared_data.SHARED / "collections",
    "own": shared_data.ROOT / "decklists",
}


def commands(cards):
    """Yield the name of each recording, and the arguments that make it."""
    for output in ("text", "json"):
        shown = f"{RULES} --output-format {output}"
        yield f"saved.{output}", f"validate saved {shown}"
        yield f"tournament.{output}", f"validate tournament {shown}"
        yield f"standard.{output}", f"validate tournament --format standard {shown}"
        yield f"players.{output}", f"players {EVENT} --output-format {output}"
        yield f"usage.{output}", f"usage {EVENT} --output-format {output}"
        yield f"event.{output}", f"validate own/event/form.csv {shown}"
        yield f"one.{output}", f"validate own/broken/rotated.txt {shown}"
        yield f"odds.{output}", f"odds {DECK} {shown}"
        yield f"diff.{output}", f"diff {DECK} top/dragapult.txt {shown}"
        yield f"missing.{output}", f"missing {DECK} --collection own/shoebox.txt {shown}"
    for export in sorted(LINKS["exports"].glob("*.[ct]*")):
        yield export.name, f"collection exports/{export.name} {RULES} --output-format json"
    yield "build", f"build own/shoebox.txt {RULES}"
    if cards == "updated":
        for seed, deck in enumerate(sorted(LINKS["top"].iterdir())):
            yield deck.name, f"simulate top/{deck.name} --vs {RIVAL} --log --seed {seed} {RULES}"


def record(target, scratch, cards, name, arguments):
    environment = os.environ | {"DECKCHECK_HOME": str(scratch / cards)}
    command = [DECKCHECK, *shlex.split(arguments)]
    done = subprocess.run(command, cwd=scratch, env=environment, capture_output=True)
    # One value a line, so that a change shows as a few lines.
    output = done.stdout.replace(b', {"path"', b',\n{"path"')
    (target / f"{cards}-{name}").write_bytes(b"exit %d\n" % done.returncode + done.stderr + output)


def main(target, scratch):
    target.mkdir(parents=True, exist_ok=True)
    for name, folder in LINKS.items():
        (scratch / name).symlink_to(folder)
    (scratch / "tournament").mkdir()
    for entry in shared_data.tournament_lists():
        path = scratch / "tournament" / f"{entry['id']}.txt"
        path.write_text(shared_data.as_text(entry), "utf-8")
    with shared_data.replay_server() as url:
        service = {"DECKCHECK_HOME": str(scratch / "updated"), "DECKCHECK_TCGDEX_URL": url}
        subprocess.run([DECKCHECK, "db", "update"], env=os.environ | service, check=True)
    os.environ["DECKCHECK_TCGDEX_URL"] = "http://127.0.0.1:9"
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [
            pool.submit(record, target, scratch, cards, name, arguments)
            for cards in ("bundled", "updated")
            for name, arguments in commands(cards)
        ]
    for run in runs:
        run.result()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
