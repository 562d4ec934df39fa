"""The benchmarks: `python -m tests.bench.run`. Exits 1 if a figure is over its limit.

Times are in units of `python -c "import click"`, measured beside each command, on one core unless
games are played. Needs Linux; the figures for folders, updated cards and games also need
../shared.
"""

import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from tests import shared_data
from tests.bench.versus_icepool import speed_ratios

DECKS = shared_data.ROOT / "decklists"
TOP_DECKS = shared_data.SHARED / "decklists" / "archetypes"
DECKCHECK = Path(sys.executable).with_name("deckcheck")
TEN_CARDS = (
    "(Dreepy by 1 or Buddy-Buddy Poffin by 1) and (Drakloak by 2 or Poké Pad by 2)"
    " and (Dragapult ex by 3 or Ultra Ball by 3) and (Crispin by 2 or Fire Energy by 3)"
    " and not prized(Rare Candy) >= 2 and not prized(Duskull)"
)
PLAY_GAMES = ("simulate", "build")
CORES = sorted(os.sched_getaffinity(0))
misses = []


def run(*command, cores=1):
    """Run a command, and return its wall time in seconds and its peak megabytes."""
    os.sched_setaffinity(0, CORES[:cores])
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(process.stderr.read().decode())
    return seconds, usage.ru_maxrss / 1024


def unit():
    return statistics.median(run(sys.executable, "-c", "import click")[0] for _ in range(5))


def measure(*arguments, runs=3):
    """Return the median units, and the peak megabytes."""
    units, megabytes = [], 0
    for _ in range(runs):
        beside = unit()
        seconds, peak = run(DECKCHECK, *arguments, cores=2 if arguments[0] in PLAY_GAMES else 1)
        units.append(seconds / beside)
        megabytes = max(megabytes, peak)
    return statistics.median(units), megabytes


def report(name, figure, limit, *, at_least=False):
    holds = figure >= limit if at_least else figure <= limit
    bound = f"{'at least' if at_least else 'at most'} {limit:g}"
    print(f"{name:<58}{figure:8.2f}  {bound}{'' if holds else '  MISSED'}", flush=True)
    if not holds:
        misses.append(name)


def repeated_call(deck):
    program = "import deckcheck, sys; text = open(sys.argv[1]).read(); deckcheck.validate(text)\n"
    once, often = (
        run(sys.executable, "-c", f"{program}for _ in range({n}): deckcheck.validate(text)", deck)[
            0
        ]
        for n in (0, 1000)
    )
    return (often - once) / 1000 / unit()


def write_lists(folder):
    """Write the lists in a child process, since a command's peak memory includes its parent's."""
    if os.fork() == 0:
        texts = list(map(shared_data.as_text, shared_data.tournament_lists()))
        for copy in range(10):
            (folder / str(copy)).mkdir(parents=True)
            for number, text in enumerate(texts):
                (folder / str(copy) / f"{number}.txt").write_text(text, "utf-8")
        (folder.parent / "files").mkdir()
        for number, text in enumerate(texts[:3000]):
            (folder.parent / "files" / f"{number}.txt").write_text(text, "utf-8")
        for players in (3000, 30_000):
            with (folder.parent / f"{players}.csv").open("w", encoding="utf-8", newline="") as form:
                rows = ([f"Player {n}", 4_000_000 + n, texts[n % 3000]] for n in range(players))
                csv.writer(form).writerows([["Name", "Player ID", "List"], *rows])
        people = (f"Player {n},{4_000_000 + n},{1990 + n % 28}\n" for n in range(3000))
        (folder.parent / "roster.csv").write_text("".join(["Name,ID,Year of birth\n", *people]))
        os._exit(0)
    os.wait()


def folders(scratch):
    write_lists(scratch / "lists")
    for kind, limit in (("text", 40), ("json", 65)):
        units, _ = measure("validate", scratch / "lists" / "0", "--output-format", kind)
        report(f"validate, 4,197 lists, {kind}: units", units, limit)
    _, megabytes = measure("validate", scratch / "lists", "--format", "standard", runs=1)
    report("validate, 41,970 lists, nearly all illegal: MB", megabytes, 300)
    files, _ = measure("validate", scratch / "files")
    form, megabytes = measure("validate", scratch / "3000.csv")
    report("validate, a form of 3,000 players: times as long as files", form / files, 1.5)
    report("validate, a form of 3,000 players: MB", megabytes, 300)
    players, megabytes = measure(
        "players", scratch / "3000.csv", "--roster", scratch / "roster.csv"
    )
    checked, _ = measure("validate", scratch / "3000.csv", "--format", "standard")
    report("players, 3,000 with a roster: times as long as validate", players / checked, 1.5)
    report("players, 3,000 with a roster: MB", megabytes, 300)
    tenfold, _ = measure("validate", scratch / "30000.csv", runs=1)
    report("validate, ten times the players: times as long", tenfold / form, 11)


def games():
    deck, other = (TOP_DECKS / f"{name}.txt" for name in ("dragapult-dusknoir", "lucario-hariyama"))
    goal = "--goal", "attack(Phantom Dive) by 3"

    def play(*options):
        return measure("simulate", deck, "--seed", "1", *options, runs=1)

    units, megabytes = play(*goal, "--tune")
    report("simulate --tune: units", units, 650)
    report("simulate --tune: MB", megabytes, 300)
    swap = "--swap", "-1 Buddy-Buddy Poffin +1 Budew", "--games", "400"
    report("simulate, one --swap in 400 games: units", play(*goal, *swap)[0], 140)
    units, megabytes = play(*goal, "--games", "2000")
    report("simulate, 2,000 three-turn games with a goal: units", units, 350)
    report("simulate, 2,000 three-turn games with a goal: MB", megabytes, 300)
    units, megabytes = play("--vs", other, "--games", "1000")
    report("simulate, 1,000 whole games: units", units, 700)
    report("simulate, 1,000 whole games: MB", megabytes, 300)
    report("play, the pilot's longest turn in 10 games: units", longest_turn(deck, other), 5)


def longest_turn(deck, other):
    """Return the longest wait between an answer and the next question."""
    waits = []
    for seed in range(10):
        command = [DECKCHECK, "play", deck, "--vs", other, "--seed", str(seed)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            start, shown = None, b""
            while chunk := game.stdout.read1():
                if (shown := shown + chunk).endswith(b"\n> "):
                    waits += [time.perf_counter() - start] if start else []
                    start = time.perf_counter()
                    os.write(game.stdin.fileno(), b"\n")
    return max(waits) / unit()


def write_collections(folder):
    """Write boxes of cards from three sets, and exports whose rows come from every set."""
    if os.fork() == 0:
        from tests.decks import offline_pipeline

        cards, random = offline_pipeline().rules.cards, Random(1)
        prints = [card for name in cards.names for card in cards.named(name)]
        recent = [card for card in prints if card.set in ("SCR", "SSP", "JTG")]
        for size, pool in ((1000, recent), (10_000, recent), (20_000, prints), (200_000, prints)):
            with (folder / f"{size}.csv").open("w", encoding="utf-8", newline="") as export:
                owned = random.choices(pool, k=size)
                rows = ([1, card.name, cards.sets[card.set].name, card.number] for card in owned)
                csv.writer(export).writerows([["Quantity", "Name", "Set", "Number"], *rows])
        os._exit(0)
    os.wait()


def collections(folder, deck):
    write_collections(folder)
    units, _ = measure("build", folder / "1000.csv")
    report("build, 1,000 cards: units", units, 250)
    tenfold, _ = measure("build", folder / "10000.csv", runs=1)
    report("build, ten times the cards: times as long", tenfold / units, 11)
    units, megabytes = measure("missing", deck, "--collection", folder / "20000.csv")
    report("missing, 20,000 rows: units", units, 60)
    report("missing, 20,000 rows: MB", megabytes, 300)
    tenfold, _ = measure("missing", deck, "--collection", folder / "200000.csv", runs=1)
    report("missing, ten times the rows: times as long", tenfold / units, 11)


def updated_cards(scratch, bundled_units):
    os.environ["DECKCHECK_HOME"] = str(scratch / "updated")
    with shared_data.replay_server() as url:
        os.environ["DECKCHECK_TCGDEX_URL"] = url
        report("db update: MB", measure("db", "update", runs=1)[1], 500)
    units, _ = measure("validate", DECKS / "dragapult.txt", runs=15)
    report("validate, one list, updated cards: times as long", units / bundled_units, 1.15)
    standard = "--format", "standard", "--date", "2026-12-25"
    units, _ = measure(
        "search", "--kind", "basic", "--type", "psychic", "--retreat", "0", *standard
    )
    report("search by facts: units", units, 12)
    for option, value in (("--does", "draw"), ("--finds", "Dragapult ex"), ("--like", "Iono")):
        report(f"search {option}: units", measure("search", option, value, *standard)[0], 25)


def main(scratch):
    os.environ["DECKCHECK_HOME"] = str(scratch / "bundled")
    os.environ["DECKCHECK_TCGDEX_URL"] = "http://127.0.0.1:9"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled.
    deck = DECKS / "dragapult.txt"
    one_list, _ = measure("validate", deck, runs=15)
    report("validate, one list: units", one_list, 3.2)
    (scratch / "config.yaml").write_text("format: standard")
    units, _ = measure("validate", deck, "--config", scratch / "config.yaml", runs=15)
    report("validate, one list with a config: units", units, 5.5)
    report("deckcheck.validate(), repeated: units", repeated_call(deck), 0.05)
    report("odds, the full report: units", measure("odds", deck, runs=7)[0], 6)
    report("odds, ten cards, three turns, Prizes: units", measure("odds", deck, TEN_CARDS)[0], 12)
    collections(scratch, deck)
    unknown = scratch / "unknown.txt"
    unknown.write_text("".join(f"1 Nothing{number:x}q\n" for number in range(3000)))
    report("validate, 3,000 unknown names: seconds", run(DECKCHECK, "validate", unknown)[0], 3)
    if shared_data.SHARED.exists():
        folders(scratch)
        updated_cards(scratch, one_list)
        games()
    for groups, ratio in speed_ratios().items():
        report(f"any of {groups} groups: times as fast as icepool", ratio, 2, at_least=True)
    return bool(misses)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
