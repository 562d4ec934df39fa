"""Run `deckcheck fix`: put the questions of `editing.fix` to the user, and save the result."""

import re
from pathlib import Path

import click

from deckcheck.checks.finding import Severity
from deckcheck.checks.rules import deck_size
from deckcheck.cli.common import console, options, verdicts
from deckcheck.cli.common.paths import UserPath
from deckcheck.cli.common.terminal import bold, coloured_change, join_lines, percent, table, wrapped
from deckcheck.decklist.changes import card_changes
from deckcheck.editing.fix import Question, Repair, can_be_edited_in_place
from deckcheck.sources.files import STDIN
from deckcheck.support import DeckcheckError, as_a_sentence, errors_about, printable
from deckcheck.support.files import Decoded, require_writable, rewrite_text
from deckcheck.support.outputs import Output
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport, check

_HOW_TO_ANSWER = (
    "Press Enter for the first cure, or type its number. You can also type a card line of your "
    "own, or skip, undo or quit. Your answers are saved at the end."
)
_HOW_TO_CUT = "  To cut a card of your own choice, type its line with a lower count."


@click.command("fix")
@options.list_argument
@click.option(
    "-o",
    "--output",
    type=UserPath(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the corrected list to this file, and leave LIST as it is. You need this if LIST "
    "is not plain text, such as a PDF or a spreadsheet.  [default: change LIST itself]",
)
@options.overwrite
@options.pipeline_options()
@options.strictness
def command(
    setup: options.Setup,
    source: str,
    output: Path | None,
    overwrite: bool,
    strict: bool,
    require_verified: bool | None,
) -> None:
    """Make a list legal, by choosing a change for each problem.

    To replace cards that have rotated out of Standard, add --format standard. By default only the
    deck-building rules apply, and they allow cards from any set.

    For each error, and each line that is in doubt, it offers numbered changes ("cures"), with the
    best first. Answer in one of these ways:

    \b
      Enter          Take the first change.
      2              Take the change with this number.
      4 Ultra Ball   Use a card line of your own.
      skip           Leave this problem as it is.
      undo           Take back your last answer.
      quit           Save your answers so far, and stop.

    The list is saved at the end, and each old line is kept in a comment. The exit code is 0 if the
    list is then legal, and 1 if it is not.

    \b
    Examples:
      deckcheck fix my-deck.txt
      deckcheck fix my-deck.txt --format standard -o standard-deck.txt
    """
    if source == STDIN:
        raise click.UsageError("LIST must be a file, since the answers come from standard input")
    pipeline = setup.create_pipeline(strict=strict, require_verified=require_verified)
    (loaded,) = pipeline.load_one_deck_per_path(source)
    target = Output(output, "fix", overwrite, [source]) if output else None
    if target:
        target.check()
    elif not can_be_edited_in_place(loaded):
        raise DeckcheckError(
            f"{loaded.label}: only a typed list can be mended in place; "
            "add `-o fixed.txt` to write the result to a new file"
        )
    repair = Repair(loaded, "utf_8" if target else loaded.submission.encoding)
    had_questions = bool(repair.questions())
    if had_questions:
        require_writable(output or Path(source))
        _ask_questions(repair)
    mended = repair.report.loaded
    saved_notice = ""
    if repair.has_changed or (target and not had_questions):
        _save_list(repair.text, loaded, target)
        if target:
            mended = mended._replace(submission=mended.submission._replace(path=str(target.path)))
        saved_notice = f"Saved to {printable(mended.path)}."
    report = check(mended)
    if repair.has_changed:
        outcome = _format_changes(check(loaded), report)
    elif had_questions:
        outcome = "Nothing was changed."
    else:
        outcome = "There is nothing that `fix` can mend."
    next_step = verdicts.suggest_fix_command(report, setup.request.flags)
    if had_questions:
        click.echo()
    console.show(
        outcome,
        saved_notice,
        verdicts.format_findings(report, report.faults),
        join_lines([verdicts.format_verdict(report), next_step]),
    )
    console.finish([], failed=report.fails)


def _ask_questions(repair: Repair) -> None:
    """Ask about each fault until none is left, the user quits, or the input ends."""
    console.show(wrapped(_HOW_TO_ANSWER))
    while questions := repair.questions():
        question = questions[0]
        console.show(f"\n{_format_question(question, len(questions), repair.report.loaded)}")
        answer = console.read_line("> ")
        if answer is None or answer.lower() in ("quit", "q", "exit"):
            return
        try:
            _apply_answer(repair, question, answer)
        except DeckcheckError as error:
            console.show(wrapped(as_a_sentence(str(error)), "  ", "  "))


def _apply_answer(repair: Repair, question: Question, answer: str) -> None:
    """Do what the user answered. Raise `DeckcheckError` if the answer cannot be used."""
    cures = question.cures
    if answer.lower() in ("undo", "u"):
        repair.undo()
        return
    if answer.lower() in ("skip", "s") or not (answer or cures):
        repair.skip(question)
        return
    if answer in ("?", "help"):
        console.show(wrapped(_HOW_TO_ANSWER, "  ", "  "))
        return
    if not answer:
        cure = cures[0]
    elif re.fullmatch(r"[0-9]{1,9}[.)]?", answer):
        number = int(answer.rstrip(".)"))
        if not 1 <= number <= len(cures):
            raise DeckcheckError(f"there is no cure {number}")
        cure = cures[number - 1]
    else:
        cure = repair.parse_typed_cure(answer, question)
    repair.apply(question, cure)
    console.show(wrapped(printable(cure.summary), "  Done: ", " " * 8))


def _format_question(question: Question, questions_left: int, loaded: LoadedDeck) -> str:
    """Return a fault as it is put to the user: what is wrong, its lines, and the numbered cures."""
    finding = question.finding
    summary = finding.summary
    if finding.severity is not Severity.ERROR and finding.quotes[0].note:
        summary = "a line is in doubt"  # The note beside the line says why.
    rows = [bold(wrapped(f"{as_a_sentence(summary)} ({questions_left} to go)"))]
    rows += verdicts.format_quotes(finding.quotes)
    if finding.code == deck_size.check.code and loaded.deck.size > loaded.rules.format.size:
        rows.append(_HOW_TO_CUT)
    for number, cure in enumerate(question.cures, 1):
        rows.append(wrapped(printable(cure.summary), f"  {number}. ", " " * 5))
    if not question.cures:
        no_cure = f"No cure is known, so Enter skips it. {as_a_sentence(finding.help)}"
        rows.append(wrapped(no_cure, "  ", "  "))
    return join_lines(rows)


def _save_list(text: str, loaded: LoadedDeck, target: Output | None) -> None:
    """Write the text to the `-o` file with a new stamp, or else over the original list."""
    original = loaded.submission
    if not target:
        with errors_about(original.path):
            rewrite_text(Path(original.path), Decoded(original.text, original.encoding), text)
        return
    newline = "\r\n" if "\r\n" in text else "\n"
    unstamped = re.sub(r"(?m)^# deckcheck-fix-\w+\r?\n?", "", text).rstrip("\r\n")
    target.write(f"{unstamped}{newline}# {target.stamp}{newline}".encode())


def _format_changes(before: DeckReport, after: DeckReport) -> str:
    """Return the cards in and out, and what that does to the mulligan rate."""
    rows = [
        [coloured_change(change.new - change.old), change.label]
        for change in card_changes(before.loaded.deck, after.loaded.deck)
    ]
    old, new = (
        "not known" if report.mulligan is None else percent(report.mulligan)
        for report in (before, after)
    )
    mulligan = f"Mulligan rate: {old} before, {new} now"
    return join_lines([bold("Cards in and out"), table(rows, "rl") if rows else "None", mulligan])
