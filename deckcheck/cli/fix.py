"""deckcheck fix"""

import re
from pathlib import Path

import click

from deckcheck.checks.finding import Severity
from deckcheck.cli.common import console, options, verdicts
from deckcheck.cli.common.paths import UserPath
from deckcheck.cli.common.terminal import bold, coloured, lines, percent, table, wrapped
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
    help="Write the mended list here, and leave LIST as it is.",
)
@options.overwrite
@options.pipeline_options()
@options.what_fails
def command(
    setup: options.Setup,
    source: str,
    output: Path | None,
    overwrite: bool,
    strict: bool,
    require_verified: bool | None,
) -> None:
    """Mend a list, one fault at a time.

    For each error or doubt it offers numbered cures, the best first. Press Enter for the first, or
    type a number, a card line of your own, skip, undo or quit.

    Only the lines that you answer are changed, and each old line is kept in a comment.

    \b
    Examples:
      deckcheck fix my-deck.txt
      deckcheck fix my-deck.txt --format standard
      deckcheck fix my-deck.pdf -o my-deck.txt
    """
    if source == STDIN:
        raise click.UsageError("LIST must be a file, since the answers come from standard input")
    pipeline = setup.pipeline(strict=strict, require_verified=require_verified)
    (loaded,) = pipeline.one_deck_each(source)
    target = Output(output, "fix", overwrite, [source]) if output else None
    if target:
        target.check()
    elif not can_be_edited_in_place(loaded):
        raise DeckcheckError(
            f"{loaded.label}: only a typed list can be mended in place; "
            "add `-o fixed.txt` to write the result to a new file"
        )
    repair = Repair(loaded, "utf_8" if target else loaded.submission.encoding)
    was_sound = not repair.questions()
    if not was_sound:
        require_writable(output or Path(source))
        _ask_all(repair)
    is_saved = repair.has_changed or (was_sound and bool(target))
    if is_saved:
        _save(repair.text, loaded, target)
    mended = repair.report.loaded
    if target and is_saved:
        mended = mended._replace(submission=mended.submission._replace(path=str(target.path)))
    report = check(mended)
    status = "There is nothing that `fix` can mend." if was_sound else "Nothing was changed."
    ending = [verdicts.verdict_text(report), verdicts.next_step(report, setup.request.flags)]
    if not was_sound:
        click.echo()
    console.show(
        _changes(check(loaded), report) if repair.has_changed else status,
        f"Saved to {printable(mended.path)}." if is_saved else "",
        verdicts.findings_text(report, report.faults),
        lines(ending),
    )
    console.finish([], failed=report.fails)


def _ask_all(repair: Repair) -> None:
    """Ask about each fault until none is left, the user quits, or the input ends."""
    console.show(wrapped(_HOW_TO_ANSWER))
    while questions := repair.questions():
        question = questions[0]
        console.show(f"\n{_question_text(question, len(questions))}")
        answer = console.read_line("> ")
        if answer is None or answer.lower() in ("quit", "q", "exit"):
            return
        try:
            _answer(repair, question, answer)
        except DeckcheckError as error:
            console.show(wrapped(as_a_sentence(str(error)), "  ", "  "))


def _answer(repair: Repair, question: Question, answer: str) -> None:
    cures = question.cures
    if answer.lower() in ("undo", "u"):
        repair.undo()
        return
    if answer.lower() in ("skip", "s") or not (answer or cures):
        repair.skip(question)
        return
    if answer in ("?", "help"):
        raise DeckcheckError(_HOW_TO_ANSWER.removesuffix("."))
    if not answer or re.fullmatch(r"[0-9]{1,9}[.)]?", answer):
        number = int(answer.rstrip(".)") or 1)
        if not 1 <= number <= len(cures):
            raise DeckcheckError(f"there is no cure {number}")
        cure = cures[number - 1]
    else:
        cure = repair.cure_typed_as(answer, question)
    repair.apply(question, cure)
    console.show(wrapped(printable(cure.summary), "  Done: ", " " * 8))


def _question_text(question: Question, left: int) -> str:
    finding = question.finding
    summary = finding.summary if finding.severity is Severity.ERROR else "a line is in doubt"
    if finding.severity is not Severity.ERROR and not finding.quotes[0].note:
        summary = finding.summary
    cures = [
        wrapped(printable(cure.summary), f"  {number}. ", " " * 5)
        for number, cure in enumerate(question.cures, 1)
    ]
    no_cure = f"No cure is known, so Enter skips it. {as_a_sentence(finding.help)}"
    return lines(
        [
            bold(wrapped(f"{as_a_sentence(summary)} ({left} to go)")),
            *verdicts.quoted_lines(finding.quotes),
            _HOW_TO_CUT if finding.hint.startswith("cut") and not finding.quotes else "",
            *(cures or [wrapped(no_cure, "  ", "  ")]),
        ]
    )


def _save(text: str, loaded: LoadedDeck, target: Output | None) -> None:
    original = loaded.submission
    if not target:
        with errors_about(original.path):
            rewrite_text(Path(original.path), Decoded(original.text, original.encoding), text)
        return
    ending = "\r\n" if "\r\n" in text else "\n"
    unstamped = re.sub(r"(?m)^# deckcheck-fix-\w+\r?\n?", "", text).rstrip("\r\n")
    target.write(f"{unstamped}{ending}# {target.stamp}{ending}".encode())


def _changes(before: DeckReport, after: DeckReport) -> str:
    """Return the cards in and out, and what that does to the mulligan rate."""
    rows = [
        [
            coloured(
                "legal" if change.new > change.old else "illegal", f"{change.new - change.old:+}"
            ),
            change.label,
        ]
        for change in card_changes(before.loaded.deck, after.loaded.deck)
    ]
    old, new = (
        "not known" if report.mulligan is None else percent(report.mulligan)
        for report in (before, after)
    )
    mulligan = f"Mulligan rate: {old} before, {new} now"
    return lines([bold("Cards in and out"), table(rows, "rl") if rows else "None", mulligan])
