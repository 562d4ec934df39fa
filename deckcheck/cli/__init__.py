"""The `deckcheck` command. Only this package prints or exits."""

import gc
import importlib
import os
import signal
import sys
from typing import Any

import click

from deckcheck.cli.common import console
from deckcheck.support import DeckcheckError, did_you_mean

# Each is a module of this package. The help is here, so that `--help` imports none of them.
COMMAND_GROUPS = {
    "Check lists": {
        "validate": "Check lists against the rules",
        "fix": "Mend a list, one fault at a time",
        "fmt": "Rewrite lists in TCG Live's or Limitless's import form",
        "diff": "Show the cards in and out, and what the change does",
    },
    "Start from the cards that you own": {
        "collection": "Show the cards that you own, or type them in",
        "build": "Make a first deck from a collection",
        "missing": "Show which cards of a list you lack",
    },
    "See how a deck plays": {
        "mulligan": "Exact mulligan odds, and which Pokémon you start with",
        "odds": "Exact opening-hand and Prize odds",
        "deal": "Deal a sample opening",
        "simulate": "Play the first turns, or whole games",
        "play": "Play a game yourself: against the pilot, or alone",
    },
    "Go to an event, or run one": {
        "players": "Show who is ready to play, and who needs chasing",
        "sheet": "Make registration sheets",
        "report": "Make a web page of a deck or an event",
        "usage": "Show what people play",
    },
    "Look things up": {
        "search": "Find cards by their name, their facts or what they do",
        "card": "Show a card, its prints and where it is legal",
        "explain": "Explain the game, one of its words, or a finding",
        "db": "Update the card data, or see what is in use",
    },
}
COMMANDS = [name for commands in COMMAND_GROUPS.values() for name in commands]
_FOR_THE_ACTION = "action"
_INTERRUPTED = 130


class _Commands(click.Group):
    """Imports only the command that runs, and keeps exit code 1 for findings."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for job, commands in COMMAND_GROUPS.items():
            with formatter.section(job):
                formatter.write_dl([(f"{name:<10}", help) for name, help in commands.items()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in (*COMMANDS, _FOR_THE_ACTION):
            command: click.Command = importlib.import_module(f"deckcheck.cli.{cmd_name}").command
            # What start-up builds lives to the end, so looking for cycles in it is waste.
            gc.freeze()
            gc.set_threshold(100_000)
            gc.enable()
            return command
        if not ctx.resilient_parsing:
            hint = did_you_mean(cmd_name, COMMANDS) or "to check a list, use `deckcheck validate`"
            ctx.fail(f"no command is named {cmd_name!r}; {hint}")
        return None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DeckcheckError as error:
            console.complain(str(error))
        except (KeyboardInterrupt, click.Abort):
            ctx.exit(_INTERRUPTED)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except OSError as error:
            console.complain(str(error))
        except Exception:
            import traceback

            console.complain(
                f"this is a bug in deckcheck; please report it\n{traceback.format_exc()}"
            )
        raise click.exceptions.Exit(console.COULD_NOT_RUN)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="deckcheck", prog_name="deckcheck")
def deckcheck() -> None:
    """Check Pokémon TCG decklists, and work out how they open.

    \b
    Examples:
      deckcheck validate my-deck.txt
      deckcheck validate my-deck.txt --format standard --date 2027-01-16
      deckcheck fix my-deck.txt --format standard
      deckcheck odds my-deck.txt "Dreepy by 1 and Drakloak by 2"
      deckcheck build my-cards.txt -o my-deck.txt
      deckcheck db update

    Exit codes: 0 all is well, 1 a deck failed, 2 it could not run.
    """


def _stop(number: int, frame: object) -> None:
    """The first Ctrl-C ends the run. A second would only interrupt its cleaning up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    console.prepare_streams()
    signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for them is slow.
    gc.disable()
    try:
        # On Windows click would expand every argument, `--include "*.md"` too.
        deckcheck(prog_name="deckcheck", windows_expand_args=False)
    except DeckcheckError as error:  # From writing the help.
        console.complain(str(error))
        sys.exit(console.COULD_NOT_RUN)
    finally:
        gc.freeze()  # Python then exits without one last search for cycles.
