"""Define the `deckcheck` program, which hands each command to the module of the same name.

This is the only package that prints or exits.
"""

import gc
import importlib
import os
import signal
import sys
from typing import Any

import click

from deckcheck.cli.common import console
from deckcheck.support import DeckcheckError, did_you_mean

# Each command is a module of this package. The summaries are here, so that `--help` need not
# import any of those modules.
COMMAND_GROUPS = {
    "Check lists": {
        "validate": "Check whether lists are legal, and say why not.",
        "fix": "Make a list legal, by choosing a change for each problem.",
        "fmt": "Tidy lists so that Pokémon TCG Live or Limitless can import them.",
        "diff": "Compare two versions of a list.",
    },
    "Start from the cards that you own": {
        "collection": "Show the cards that you own, or type them in.",
        "build": "Make a deck from the cards that you own.",
        "missing": "Show which cards of a list you lack, and what they cost.",
    },
    "See how a deck plays": {
        "mulligan": "Work out the chance of a hand with no Basic Pokémon.",
        "odds": "Work out the chance of having the cards you need by a turn.",
        "deal": "Deal a sample opening hand.",
        "simulate": "Have the computer play a deck many times, and show how it does.",
        "play": "Play a game yourself, against the computer or alone.",
    },
    "Go to an event, or run one": {
        "players": "Show which players are ready, and what the others must do.",
        "sheet": "Make decklist registration sheets to print.",
        "report": "Make a web page about a deck or an event.",
        "usage": "Show which decks and cards are played at an event.",
    },
    "Look things up": {
        "search": "Find cards by their name, type, HP or what they do.",
        "card": "Show a card, its prints and where it is legal.",
        "explain": "Explain the rules, a word of the game, or an error code.",
        "db": "Download the newest cards, or see which card data is in use.",
    },
}
COMMANDS = [name for commands in COMMAND_GROUPS.values() for name in commands]
_GITHUB_ACTION_COMMAND = "action"  # The help leaves it out, since only the Action runs it.
_EXIT_INTERRUPTED = 130


class _LazyGroup(click.Group):
    """A group of commands that imports only the one that runs."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the commands into the help, under the headings of their groups."""
        for heading, commands in COMMAND_GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl([(f"{name:<10}", help) for name, help in commands.items()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Import and return a command. For an unknown name, fail with a suggestion."""
        if cmd_name in (*COMMANDS, _GITHUB_ACTION_COMMAND):
            command: click.Command = importlib.import_module(f"deckcheck.cli.{cmd_name}").command
            # Objects made at start-up live to the end, so the garbage collector can skip them.
            gc.freeze()
            gc.set_threshold(100_000)
            gc.enable()
            return command
        if not ctx.resilient_parsing:
            hint = did_you_mean(cmd_name, COMMANDS) or "to check a list, use `deckcheck validate`"
            ctx.fail(f"no command is named {cmd_name!r}; {hint}")
        return None

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command, and turn any exception into a message and exit code 2.

        Python would exit with 1, which is reserved for a deck that fails its check.
        """
        try:
            return super().invoke(ctx)
        except DeckcheckError as error:
            console.complain(str(error))
        except (KeyboardInterrupt, click.Abort):
            ctx.exit(_EXIT_INTERRUPTED)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except OSError as error:
            console.complain(str(error))
        except Exception:
            import traceback

            console.complain(
                f"this is a bug in deckcheck; please report it\n{traceback.format_exc()}"
            )
        raise click.exceptions.Exit(console.EXIT_COULD_NOT_RUN)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckcheck", prog_name="deckcheck")
def deckcheck() -> None:
    """Check Pokémon TCG decklists, work out their odds, and build decks.

    A list is a file with a line for each card, such as "4 Dreepy TWM 128": the count, the name, the
    set and the number. An export from Pokémon TCG Live or Limitless works as it is.

    Run `deckcheck COMMAND --help` to learn about a command. The exit code is 0 if all is well, 1 if
    a list failed its check, and 2 if the command could not run.

    \b
    Examples:
      deckcheck validate my-deck.txt --format standard
      deckcheck odds my-deck.txt "outs(Dreepy) by 2"
    """


def _handle_ctrl_c(signal_number: int, frame: object) -> None:
    """End the run, and ignore any further Ctrl-C, which would interrupt the clean-up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    """Set up the process's streams and signals, and run the command line."""
    console.prepare_streams()
    signal.signal(signal.SIGINT, _handle_ctrl_c)
    signal.signal(signal.SIGTERM, lambda signal_number, _: sys.exit(128 + signal_number))
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for plugins is slow.
    gc.disable()  # It is enabled again once the command has been imported.
    try:
        # On Windows click would expand every argument, even the pattern of `--include "*.md"`.
        deckcheck(prog_name="deckcheck", windows_expand_args=False)
    except DeckcheckError as error:  # The help could not be written to standard output.
        console.complain(str(error))
        sys.exit(console.EXIT_COULD_NOT_RUN)
    finally:
        gc.freeze()  # Python then exits without one last search for cycles.
