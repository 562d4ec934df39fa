"""The `deckcheck` command. Only this package prints or exits."""

import gc
import importlib
import signal
import sys
import traceback
from typing import Any

import click

from deckcheck.cli import console
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.text import did_you_mean

COMMANDS = (
    *("validate", "mulligan", "odds", "deal", "simulate"),
    *("card", "explain", "fmt", "diff", "sheet", "report", "db"),
)
_INTERRUPTED = 130


class _Commands(click.Group):
    """Imports only the command that runs, and keeps exit code 1 for findings."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = importlib.import_module(f"deckcheck.cli.{cmd_name}").command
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
      deckcheck odds my-deck.txt "Dreepy by 1 and Drakloak by 2"
      deckcheck db update

    Exit codes: 0 all is well, 1 a deck failed, 2 it could not run.
    """


def main() -> None:
    console.prepare_streams()
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # A run builds many small objects that live to its end, so looking for cycles is mostly waste.
    # `simulate`, whose games do leave cycles, turns the collector back on.
    gc.disable()
    try:
        deckcheck(prog_name="deckcheck")
    finally:
        gc.freeze()
