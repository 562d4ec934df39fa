"""Define the options and arguments that several commands share, as click decorators."""

import datetime
import functools
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

from deckcheck.cli.common.paths import UserPath, expand_paths
from deckcheck.cli.common.updating import ConsoleListener
from deckcheck.support import printable
from deckcheck.text.dates import parse_date, parse_deadline
from deckcheck.validation.choosing import DECK_BUILDING_RULES, Request
from deckcheck.validation.config import Config, Settings, find_config, load_config
from deckcheck.validation.pipeline import Pipeline

Command = TypeVar("Command", bound=Callable[..., Any])
INPUT_PATH = UserPath(allow_dash=True, readable=False)  # The pipeline reports unreadable files.
DEFAULT_SWAP_GAMES = 400  # Each of two lists that are compared plays this many games.
_FILE: dict[str, Any] = {"type": UserPath(path_type=Path), "metavar": "FILE"}


class Setup(NamedTuple):
    """What the shared options and the config ask for: the format, the date and the cards."""

    request: Request

    def create_pipeline(self, **more_flags: Any) -> Pipeline:
        """Return the pipeline for this run. `more_flags` are further fields of `Settings`."""
        flags = self.request.flags._replace(**more_flags)
        return Pipeline(self.request._replace(flags=flags), ConsoleListener())


def pipeline_options(
    default_format: str = DECK_BUILDING_RULES, default_in_help: str = ""
) -> Callable[[Callable[..., None]], Any]:
    """Add the options that choose the format, the date and the cards.

    The command receives them as a `Setup`, in its first argument. `default_in_help` describes the
    default format of a command that has more than one.
    """

    def decorate(command: Callable[..., None]) -> Any:
        @click.option(
            "--format",
            "format_name",
            metavar="NAME|FILE",
            help="Use the rules of this format: standard, expanded, glc (Gym Leader Challenge), "
            "next (Standard after the next rotation), unlimited (60 cards from any set), limited "
            "(40 cards), half (30 cards), or a .yaml file of your own.  "
            f"[default: {default_in_help or default_format}]",
        )
        @date_option(
            "--date",
            "Use the rotations and bans of this day.  "
            "[default: today, or an event's day from its roster or deadline]",
        )
        @date_option(
            "--rules-known-until",
            "Confirm that no new rotation or ban applies up to this day. You need this only if "
            "deckcheck says that it does not know the rules for your date.",
        )
        @click.option(
            "--cards",
            multiple=True,
            help="Add cards that deckcheck does not know, from a YAML file that describes them. "
            "You can repeat this option.",
            **_FILE,
        )
        @click.option(
            "--config",
            help="Read settings from this file. They replace the defaults shown here.  "
            "[default: deckcheck.yaml, if this folder or one above it has one]",
            **_FILE,
        )
        @click.option("--no-config", is_flag=True, help="Ignore any deckcheck.yaml.")
        @click.option(
            "--update/--no-update",
            default=None,
            help="Allow or forbid the download of newer cards. By default they are downloaded when "
            "needed, at most once a day, and not for an hour after a failure. --update does not "
            "wait for that hour.",
        )
        @functools.wraps(command)
        def run_with_setup(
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
            flags = Settings(
                format=format_name,
                date=date,
                cards=cards,
                rules_known_until=rules_known_until,
                update=update,
                roster=roster,
                deadline=deadline,
            )
            request = Request(flags, _choose_config(config, no_config), default_format)
            command(Setup(request), **arguments)

        return run_with_setup

    return decorate


def _choose_config(path: Path | None, no_config: bool) -> Config:
    """Return an empty config for `--no-config`, or the one at `path`, or else the nearest one."""
    if no_config:
        return Config()
    return load_config(path) if path else find_config()


def _parsing_callback(parse: Callable[[str], object]) -> Callable[..., object]:
    """Return a click callback that parses an option's text, and reports a ValueError as misuse."""

    def callback(context: click.Context, option: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else parse(text)
        except ValueError as error:
            raise click.BadParameter(printable(str(error))) from error

    return callback


def date_option(name: str, help: str) -> Callable[[Command], Command]:
    """Add an option that takes a date."""
    callback = _parsing_callback(parse_date)
    return click.option(name, metavar="YYYY-MM-DD", callback=callback, help=help)


def integer_option(
    name: str, help: str, minimum: int, maximum: int | None = None, default: object = None
) -> Callable[[Command], Command]:
    """Add an option that takes a whole number within bounds."""
    return click.option(
        name, type=click.IntRange(minimum, maximum), default=default, metavar="N", help=help
    )


def roster_and_deadline(command: Command) -> Command:
    """Add an event's `--roster` and `--deadline`, which the command receives in its `Setup`."""
    deadline = click.option(
        "--deadline",
        metavar="WHEN",
        callback=_parsing_callback(parse_deadline),
        help='Count lists as late if they were sent after this time, such as "2027-01-15 20:00". '
        "Use the time zone of the form's timestamps. A date alone means the end of that day.  "
        "[default: no deadline]",
    )
    roster = click.option(
        "--roster",
        help="Read who is registered from this file: a .tdf from Tournament Operations Manager, or "
        "a table of names or Player IDs.  [default: everyone who sent something]",
        **_FILE,
    )
    return roster(deadline(command))


def strictness(command: Command) -> Command:
    """Add the two options that say which results give exit code 1."""
    require_verified = click.option(
        "--require-verified/--allow-unverified",
        default=None,
        help="Choose whether a list that could not be fully checked, or was skipped, gives exit "
        "code 1.  [default: it does]",
    )
    strict = click.option("--strict", is_flag=True, help="Give exit code 1 for warnings too.")
    return strict(require_verified(command))


def output_format(*other_formats: str) -> Callable[[Command], Command]:
    """Add `--output-format`, which accepts text, json and these other formats."""
    return click.option(
        "--output-format",
        type=click.Choice(["text", "json", *other_formats]),
        default="text",
        show_default=True,
        help="Print the result in this form.",
    )


def output_file(*suffixes: str) -> Callable[[Command], Command]:
    """Add a required `-o` option, whose file name must end in one of these suffixes."""

    def check_suffix(context: click.Context, option: click.Parameter, path: Path) -> Path:
        if path.suffix.lower() not in suffixes:
            raise click.BadParameter(f"the name must end in {suffixes[0]}")
        return path

    return click.option(
        "-o",
        "--output",
        required=True,
        type=UserPath(dir_okay=False, path_type=Path),
        metavar=f"FILE{suffixes[0]}",
        callback=check_suffix,
        help="Write the result to this file.",
    )


def many_paths(metavar: str, *, required: bool = False) -> Callable[[Command], Command]:
    """Add the argument `paths`, which takes any number of files and folders."""
    return click.argument(
        "paths",
        nargs=-1,
        required=required,
        metavar=metavar,
        type=INPUT_PATH,
        callback=lambda context, argument, paths: expand_paths(paths),
    )


def goal(help: str) -> Callable[[Command], Command]:
    """Add `--goal`. A second one is refused, since click would silently drop the first."""

    def refuse_several(
        context: click.Context, option: click.Parameter, goals: Sequence[str]
    ) -> str | None:
        if len(goals) > 1:
            raise click.UsageError("give one --goal; join several with `and`")
        return goals[0] if goals else None

    return click.option("--goal", metavar="GOAL", multiple=True, callback=refuse_several, help=help)


def hand_and_going(default_going: str) -> Callable[[Command], Command]:
    """Add `--hand` and `--going`, which fix how a game starts. `default_going` is for the help."""
    hand = click.option(
        "--hand",
        metavar="CARDS",
        help='Start with these cards in your hand, such as "Dreepy, Rare Candy, 2 Fire Energy". '
        "The rest of the hand is dealt at random.",
    )
    going = click.option(
        "--going",
        type=click.Choice(["first", "second"]),
        help=f"Choose whether your deck goes first or second.  [default: {default_going}]",
    )
    return lambda command: hand(going(command))


def versus(help: str) -> Callable[[Command], Command]:
    """Add `--vs`, which names the opponent's list."""
    return click.option("--vs", metavar="LIST", type=INPUT_PATH, help=help)


include = click.option(
    "--include",
    metavar="PATTERN",
    multiple=True,
    help='Treat the files of a folder that match this pattern, such as "*.md", as lists whatever '
    "they hold. You can repeat this option.",
)
overwrite = click.option(
    "--overwrite",
    is_flag=True,
    help="Let -o replace any existing file. By default it replaces only a file that this command "
    "wrote and that nobody has edited since.",
)
force_exclude = click.option(
    "--force-exclude",
    is_flag=True,
    help="Ignore the files that deckcheck.yaml excludes or leaves out of its paths, even if you "
    "name them. This is meant for pre-commit hooks.",
)
keep_optional = click.option(
    "--keep-optional",
    is_flag=True,
    help="Keep a hand that has no Basic Pokémon but has a card that may start in place of one, "
    "such as Cinderace MEG 28. By default that hand is a mulligan.",
)
seed = integer_option(
    "--seed",
    "Make the random choices repeatable: the same number gives the same result.  "
    "[default: a new number, which is printed]",
    minimum=0,
    default=lambda: int.from_bytes(os.urandom(2)),
)
list_argument = click.argument("source", metavar="LIST", type=INPUT_PATH)
paths_argument = many_paths("[PATH]...")
