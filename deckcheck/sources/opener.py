"""Open a file according to its content, giving one list's text or a submission for each player.

The validation pipeline calls `Opener.open`. The module for each kind of file is imported only when
it is needed, which keeps start-up short.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from deckcheck.decklist.lines import section_of
from deckcheck.decklist.reader import ExtraCell, Reader
from deckcheck.sources.files import ZIP, read_file_or_stdin
from deckcheck.sources.sheets import describe_unseen_rows, refuse_lists_side_by_side
from deckcheck.sources.submission import (
    Cause,
    NoList,
    Opened,
    Submission,
    make_text_submission,
    plain_file,
)
from deckcheck.support import DeckcheckError, printable
from deckcheck.support.files import decode_text
from deckcheck.tables.cells import holds_a_list
from deckcheck.tables.rows import Sheet, parse_sheet
from deckcheck.text.personal import mask_dates_and_emails

_EMPTY = "no decklist: it is empty"
NOT_TEXT = "not a text file; save it as plain text, CSV or .xlsx"
# These are the first bytes of each kind of file.
_PDF = b"%PDF-"
_RICH_TEXT = b"{\\rtf"
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")

_MOST_CHARACTERS_SCANNED = 10_000
_FEWEST_LINES_OF_A_LIST = 8
_TABLE_OR_JSON_PUNCTUATION = re.compile(r'["\t;,|]')


class NoTextError(DeckcheckError):
    """The file is a picture or a scan, which is skipped by name."""


class Opener:
    """An opener for files of any kind. It calls `warn` with any warning about a file."""

    def __init__(self, reader: Reader, warn: Callable[[str], None]) -> None:
        self.reader = reader
        self._scanner = reader.resolver.scanner
        self._warn = warn

    def open(self, path: str, data: bytes | None = None) -> list[Opened]:
        """Return one submission for a plain list, or one for each player or file in an event's.

        A file that cannot be opened gives a `NoList`. `data` is the file's content, if that is not
        to be read from the disk.
        """
        try:
            return self._open_bytes(path, read_file_or_stdin(path) if data is None else data)
        except NoTextError as error:
            return [NoList(path, str(error), Cause.SKIPPED)]
        except DeckcheckError as error:
            return [NoList(path, str(error), Cause.CANNOT_OPEN)]

    def visible_sheets(self, name: str, data: bytes) -> list[Sheet]:
        """Return a workbook's visible sheets, and warn of any hidden sheet that holds cards."""
        from deckcheck.sources import archives
        from deckcheck.tables.workbook import read_workbook

        archives.refuse_if_slow_to_parse(archives.open_archive(data))
        sheets = read_workbook(data)
        for sheet in sheets:
            if sheet.is_hidden and any(map(self._scanner.scan, _split_top_lines(sheet))):
                warning = f"the hidden sheet '{sheet.title}' holds cards, and was not read"
                self._warn(printable(f"{name}: {warning}"))
        return [sheet for sheet in sheets if not sheet.is_hidden]

    def _open_bytes(self, name: str, data: bytes, *, in_a_zip: bool = False) -> list[Opened]:
        """Tell the kind of a file from its bytes and open it, or raise `DeckcheckError`."""
        if data.startswith(ZIP):
            return self._open_zip(name, data, in_a_zip=in_a_zip)
        if data.startswith(_PDF):
            return self._open_pdf(name, data)
        if data.startswith(_PICTURES) or data[4:8] == b"ftyp":
            raise NoTextError("it is a picture; ask for the list as text")
        if data.startswith(_RICH_TEXT):
            raise DeckcheckError(NOT_TEXT)
        text, encoding = decode_text(data)
        if not _TABLE_OR_JSON_PUNCTUATION.search(text):
            return [plain_file(name, text, encoding)]
        from deckcheck.sources.standings import read_json_submissions

        parts = read_json_submissions(text) or self._read_event(parse_sheet(text))
        return _attach_path(name, parts, encoding) or [plain_file(name, text, encoding)]

    def _open_zip(self, name: str, data: bytes, *, in_a_zip: bool) -> list[Opened]:
        """Open a workbook, a Word document, or each file in a plain zip that is not in another."""
        from deckcheck.sources import archives

        archive = archives.open_archive(data)
        if archives.is_a_workbook(archive):
            return self._open_workbook(name, self.visible_sheets(name, data))
        if archives.is_a_word_document(archive):
            from deckcheck.sources.word import read_docx

            archives.refuse_if_slow_to_parse(archive)
            submission = read_docx(data)
            if not submission.text.strip():
                raise NoTextError(
                    "it has no text, and may hold a picture; ask for the list as text"
                )
            return _attach_path(name, [submission])
        is_other_document = not {"mimetype", "[Content_Types].xml"}.isdisjoint(archive.namelist())
        if in_a_zip or is_other_document:
            raise DeckcheckError(NOT_TEXT)
        opened: list[Opened] = []
        for member, content in archives.read_members(archive):
            # Players put their date of birth in a file's name.
            path = f"{name}/{mask_dates_and_emails(member)}"
            try:
                if isinstance(content, DeckcheckError):
                    raise content
                opened += map(_mark_as_zip_member, self._open_bytes(path, content, in_a_zip=True))
            except DeckcheckError as error:
                opened.append(NoList(path, str(error), Cause.SKIPPED))
        return opened or [NoList(name, _EMPTY, Cause.CANNOT_OPEN)]

    def _open_pdf(self, name: str, data: bytes) -> list[Opened]:
        """Return the submissions in a PDF. Raise `NoTextError` if it is a scan."""
        from deckcheck.sources.pdf import read_pdf

        submissions = read_pdf(data)
        if not submissions:
            raise NoTextError("it is a scan, with no text in it; ask for the list as text")
        return _attach_path(name, submissions)

    def _read_event(self, sheet: Sheet) -> list[Opened]:
        """Return what each player sent, or an empty list if the sheet holds plain lists."""
        from deckcheck.sources.forms import read_event_sheet

        refuse_lists_side_by_side(sheet, self.reader.resolver.cards)
        return read_event_sheet(sheet, self._scanner)

    def _open_workbook(self, name: str, sheets: Sequence[Sheet]) -> list[Opened]:
        """Return the submissions on each sheet, or a single one if the sheets make up one deck."""
        events = list(map(self._read_event, sheets))
        if len(sheets) > 1 and not any(events) and (deck := self._read_as_one_deck(sheets)):
            return _attach_path(name, [deck])
        parts: list[Opened] = []
        for sheet, event in zip(sheets, events, strict=True):
            title = sheet.title if len(sheets) > 1 else ""
            for part in event or [self._join_sheets([sheet])]:
                parts.append(part._replace(place=", ".join(filter(None, [title, part.place]))))
        return _attach_path(name, parts) or [NoList(name, _EMPTY, Cause.CANNOT_OPEN)]

    def _join_sheets(self, sheets: Sequence[Sheet]) -> Submission:
        """Return the sheets' text as one submission, noting its struck-out and hidden cards."""
        text = "\n".join(sheet.text for sheet in sheets)
        unseen_rows = list(describe_unseen_rows(sheets, self._scanner))
        return make_text_submission(text)._replace(unread_parts=unseen_rows)

    def _read_as_one_deck(self, sheets: Sequence[Sheet]) -> Submission | None:
        """Return one submission for all the sheets, or None if they do not make up one deck.

        They do if there is one list, or a sheet for each section of it, and the rest are notes.
        """
        notes = list(filter(self._holds_only_notes, sheets))
        lists = [sheet for sheet in sheets if sheet not in notes]
        are_sections = lists and all(section_of(sheet.title) for sheet in lists)
        if len(lists) != 1 and not are_sections:
            return None
        note_texts = [ExtraCell(f"the sheet '{sheet.title}'", sheet.text) for sheet in notes]
        return self._join_sheets(lists)._replace(beside=note_texts)

    def _holds_only_notes(self, sheet: Sheet) -> bool:
        """Return whether a sheet holds no list, and is not titled as a section such as Trainers."""
        card_lines = [line for line in _split_top_lines(sheet) if self._scanner.scan(line)]
        is_list = len(card_lines) >= _FEWEST_LINES_OF_A_LIST or holds_a_list(sheet.text)
        return not (is_list or section_of(sheet.title))


def _split_top_lines(sheet: Sheet) -> list[str]:
    """Return the lines at the top of a sheet, which are enough to show whether it holds cards."""
    return sheet.text[:_MOST_CHARACTERS_SCANNED].splitlines()


def _attach_path(path: str, parts: Iterable[Opened], encoding: str = "utf_8") -> list[Opened]:
    """Return the parts of a file with its path and its encoding filled in."""
    return [
        part._replace(path=path)
        if isinstance(part, NoList)
        else part._replace(path=path, encoding=encoding)
        for part in parts
    ]


def _mark_as_zip_member(opened: Opened) -> Opened:
    """Mark a file as part of an archive, so that nothing tries to write it back."""
    if isinstance(opened, NoList):
        return opened
    return opened._replace(is_plain_file=False, is_from_an_event=True)
