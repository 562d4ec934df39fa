"""Options that mean the same in every command."""

import datetime
import functools
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from deckcheck.cli.common.paths import UserPath, expanded
from deckcheck.cli.common.updating import ConsoleListener
from deckcheck.formats.format import BUILT_IN
from deckcheck.support import printable
from deckcheck.text.dates import parse_date, parse_deadline
from deckcheck.validation.choosing import DECK_BUILDING_RULES, Request
from deckcheck.validation.config import Config, Settings, find_config, load_config
from deckcheck.validation.pipeline import Pipeline

Command = TypeVar("Command", bound=Callable[..., Any])
LIST = UserPath(allow_dash=True, readable=False)
SWAP_GAMES = 400  # For each of two lists that are compared.
_FILE: dict[str, Any] = {"type": UserPath(path_type=Path), "metavar": "FILE"}


def date_option(name: str, help: str) -> Callable[[Command], Command]:
    def convert(context: click.Context, option: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else parse_date(text)
        except ValueError as error:
            raise click.BadParameter(printable(str(error))) from error

    return click.option(name, metavar="YYYY-MM-DD", callback=convert, help=help)


class Setup(NamedTuple):
    """The options that choose the cards and the rules."""

    request: Request

    def pipeline(self, **more_flags: Any) -> Pipeline:
        flags = self.request.flags._replace(**more_flags)
        return Pipeline(self.request._replace(flags=flags), ConsoleListener())


def pipeline_options(
    default_format: str = DECK_BUILDING_RULES,
) -> Callable[[Callable[..., None]], Any]:
    """Adds the options of a Setup, which becomes the command's first argument."""

    def decorate(command: Callable[..., None]) -> Any:
        @click.option(
            "--format",
            "format_name",
            metavar="NAME|FILE",
            help=f"{', '.join(BUILT_IN)}, or a .yaml file.  [default: {default_format}]",
        )
        @date_option(
            "--date", "The day of the event.  [default: the roster's or the deadline's, or today]"
        )
        @date_option(
            "--rules-known-until", "Vouch that no rotation or ban has come, up to this day."
        )
        @click.option("--cards", multiple=True, help="Cards of your own. Repeatable.", **_FILE)
        @click.option("--config", help="Use this in place of the nearest deckcheck.yaml.", **_FILE)
        @click.option("--no-config", is_flag=True, help="Use no deckcheck.yaml.")
        @click.option(
            "--update/--no-update",
            default=None,
            help="Newer cards are downloaded when a list needs them. --no-update stays offline, "
            "and --update tries even if a download has just failed.",
        )
        @functools.wraps(command)
        def run(
            format_name: str | None,
            date: datetime.date | None,
            rules_known_until: datetime.date | None,
            cards: tuple[Path, ...],
            config: Path | None,
            no_config: bool,
            update: bool | None,
            roster: Path | None = None,
            deadline: datetime.datetime | None = None,
            **arguments: Any,
        ) -> None:
            chosen = Config() if no_config else load_config(config) if config else find_config()
            flags = Settings(
                format_name, date, cards, rules_known_until=rules_known_until, update=update
            )
            flags = flags._replace(roster=roster, deadline=deadline)
            command(Setup(Request(flags, chosen, default_format)), **arguments)

        return run

    return decorate


def roster_and_deadline(command: Command) -> Command:
    """Add the two options that say who an event's people are. They go into the `Setup`."""

    def convert(context: click.Context, option: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else parse_deadline(text)
        except ValueError as error:
            raise click.BadParameter(printable(str(error))) from error

    when = (
        'When lists were due, as in "2027-01-15 20:00", by the same clock as the form. '
        "A date with no time means the end of that day."
    )
    who = "Who is registered: a .tdf file, or a table of names or IDs."
    command = click.option("--deadline", metavar="WHEN", callback=convert, help=when)(command)
    return click.option("--roster", help=who, **_FILE)(command)


def what_fails(command: Command) -> Command:
    """Add the two options that say which results give exit code 1."""
    command = click.option(
        "--require-verified/--allow-unverified",
        default=None,
        help="Whether a list that is unverified or skipped fails the run.  [default: it fails]",
    )(command)
    return click.option("--strict", is_flag=True, help="Fail on any warning.")(command)


def output_format(*others: str) -> Callable[[Command], Command]:
    return click.option(
        "--output-format",
        type=click.Choice(["text", "json", *others]),
        default="text",
        show_default=True,
        help="How to write the result.",
    )


def number(
    name: str, help: str, least: int, most: int | None = None, default: object = None
) -> Callable[[Command], Command]:
    return click.option(
        name, type=click.IntRange(least, most), default=default, metavar="N", help=help
    )


def output_file(*suffixes: str) -> Callable[[Command], Command]:
    def check(context: click.Context, option: click.Parameter, path: Path) -> Path:
        if path.suffix.lower() not in suffixes:
            raise click.BadParameter(f"the name must end in {suffixes[0]}")
        return path

    return click.option(
        "-o",
        "--output",
        required=True,
        type=UserPath(dir_okay=False, path_type=Path),
        metavar=f"FILE{suffixes[0]}",
        callback=check,
        help="The file to write.",
    )


def many_paths(metavar: str, name: str = "paths") -> Callable[[Command], Command]:
    """Any number of files and folders. At least one is required, unless `metavar` has brackets."""
    return click.argument(
        name,
        nargs=-1,
        required="[" not in metavar,
        metavar=metavar,
        type=LIST,
        callback=lambda context, argument, paths: expanded(paths),
    )


def goal(help: str) -> Callable[[Command], Command]:
    def only_one(context: click.Context, option: click.Parameter, goals: Sequence[str]) -> object:
        if len(goals) > 1:
            raise click.UsageError("give one --goal; join several with `and`")
        return next(iter(goals), None)

    return click.option("--goal", metavar="GOAL", multiple=True, callback=only_one, help=help)


def hand_and_going(command: Command) -> Command:
    """Adds the two options that give an opening."""
    cards = 'Cards that are in the opening hand: "Dreepy, Rare Candy, 2 Fire Energy".'
    seat = click.Choice(["first", "second"])
    command = click.option("--going", type=seat, help="Whether the list goes first.")(command)
    return click.option("--hand", metavar="CARDS", help=cards)(command)


def versus(help: str) -> Callable[[Command], Command]:
    return click.option("--vs", metavar="LIST", type=LIST, help=help)


include = click.option(
    "--include", metavar="GLOB", multiple=True, help="Also check these files of a folder: '*.md'."
)
overwrite = click.option(
    "--overwrite",
    is_flag=True,
    help="Replace the output file even if this command did not write it, or it has been edited.",
)
force_exclude = click.option(
    "--force-exclude",
    is_flag=True,
    help="Pass over a named file that the config excludes or leaves out of its paths, as a "
    "pre-commit hook needs.",
)
keep_optional = click.option(
    "--keep-optional",
    is_flag=True,
    help="Keep a hand whose only starter is optional, such as Cinderace MEG 28.",
)
list_argument = click.argument("source", metavar="LIST", type=LIST)
lists_argument = many_paths("PATH...")
paths_argument = many_paths("[PATH]...")
_SEED_HELP = "The same seed gives the same output.  [default: a new one, which is printed]"
seed = number("--seed", _SEED_HELP, 0, default=lambda: int.from_bytes(os.urandom(2)))
