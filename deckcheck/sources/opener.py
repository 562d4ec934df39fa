"""Opens a file by its content: bytes become one list's text, or a part for each player."""

import re
from collections.abc import Callable, Iterable, Sequence

from deckcheck.decklist.lines import section_of
from deckcheck.decklist.reader import Beside, Reader
from deckcheck.sources.files import ZIP, bytes_of
from deckcheck.sources.sheets import refuse_lists_side_by_side, unseen_rows
from deckcheck.sources.submission import Cause, NoList, Opened, Submission, plain_file, whole_text
from deckcheck.support import DeckcheckError, printable
from deckcheck.support.files import decoded
from deckcheck.tables.cells import holds_a_list
from deckcheck.tables.rows import Sheet, sheet_in_text
from deckcheck.text.personal import masked

_EMPTY = "no decklist: it is empty"
NOT_TEXT = "not a text file; save it as plain text, CSV or .xlsx"
_PDF, _RICH_TEXT = b"%PDF-", b"{\\rtf"
_PICTURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")
_LONGEST_NOTES, _FEWEST_LINES_OF_A_LIST = 10_000, 8
_SIGNS_OF_AN_EVENT = re.compile(r'["\t;,|]')


class NoTextError(DeckcheckError):
    """The file is a picture or a scan, which is skipped by name."""


class Opener:
    """Opens files of any kind. `warn` is told whatever is worth knowing about one."""

    def __init__(self, reader: Reader, warn: Callable[[str], None]) -> None:
        self.reader, self._scanner, self._warn = reader, reader.resolver.scanner, warn

    def open(self, path: str, data: bytes | None = None) -> list[Opened]:
        """Return one submission for a plain list, or one for each player or file in an event's.

        `data` is the file's content, if that is not to be read from the disk.
        """
        try:
            return self._unpacked(path, bytes_of(path) if data is None else data)
        except NoTextError as error:
            return [NoList(path, str(error), Cause.SKIPPED)]
        except DeckcheckError as error:
            return [NoList(path, str(error), Cause.CANNOT_OPEN)]

    def visible_sheets(self, name: str, data: bytes) -> list[Sheet]:
        """The sheets of a workbook. A hidden one is named if it holds cards, and is not read."""
        from deckcheck.sources import archives
        from deckcheck.tables.workbook import sheets_in_workbook

        archives.require_little_work(archives.open_archive(data))
        sheets = sheets_in_workbook(data)
        for sheet in sheets:
            if sheet.is_hidden and any(map(self._scanner.scan, sheet.text[:10_000].splitlines())):
                hidden = f"the hidden sheet '{sheet.title}' holds cards, and was not read"
                self._warn(printable(f"{name}: {hidden}"))
        return [sheet for sheet in sheets if not sheet.is_hidden]

    def _unpacked(self, name: str, data: bytes, *, in_a_zip: bool = False) -> list[Opened]:
        if data.startswith(ZIP):
            return self._in_an_archive(name, data, in_a_zip=in_a_zip)
        if data.startswith(_PDF):
            return self._in_a_pdf(name, data)
        if data.startswith(_PICTURES) or data[4:8] == b"ftyp":
            raise NoTextError("it is a picture; ask for the list as text")
        if data.startswith(_RICH_TEXT):
            raise DeckcheckError(NOT_TEXT)
        text, encoding = decoded(data)
        if not _SIGNS_OF_AN_EVENT.search(text):
            return [plain_file(name, text, encoding)]
        from deckcheck.sources.standings import submissions_in_json

        parts = submissions_in_json(text) or self._event_on(sheet_in_text(text))
        return _located(name, parts, encoding) or [plain_file(name, text, encoding)]

    def _in_an_archive(self, name: str, data: bytes, *, in_a_zip: bool) -> list[Opened]:
        from deckcheck.sources import archives

        archive = archives.open_archive(data)
        if archives.is_a_workbook(archive):
            return self._in_a_workbook(name, self.visible_sheets(name, data))
        if archives.is_a_word_document(archive):
            from deckcheck.sources.word import submission_in_docx

            archives.require_little_work(archive)
            if not (submission := submission_in_docx(data)).text.strip():
                raise NoTextError(
                    "it has no text, and may hold a picture; ask for the list as text"
                )
            return _located(name, [submission])
        if in_a_zip or not {"mimetype", "[Content_Types].xml"}.isdisjoint(archive.namelist()):
            raise DeckcheckError(NOT_TEXT)
        opened: list[Opened] = []
        for member, content in archives.members(archive):
            path = f"{name}/{masked(member)}"  # Players put their date of birth in a file's name.
            try:
                if isinstance(content, DeckcheckError):
                    raise content
                opened += map(_as_a_member, self._unpacked(path, content, in_a_zip=True))
            except DeckcheckError as error:
                opened.append(NoList(path, str(error), Cause.SKIPPED))
        return opened or [NoList(name, _EMPTY, Cause.CANNOT_OPEN)]

    def _in_a_pdf(self, name: str, data: bytes) -> list[Opened]:
        from deckcheck.sources.pdf import submissions_in_pdf

        if not (submissions := submissions_in_pdf(data)):
            raise NoTextError("it is a scan, with no text in it; ask for the list as text")
        return _located(name, submissions)

    def _event_on(self, sheet: Sheet) -> list[Opened]:
        """Return what each player sent, or an empty list if the sheet holds plain lists."""
        from deckcheck.sources.forms import submissions_on

        refuse_lists_side_by_side(sheet, self.reader.resolver.cards)
        return submissions_on(sheet, self._scanner)

    def _in_a_workbook(self, name: str, sheets: Sequence[Sheet]) -> list[Opened]:
        parts: list[Opened] = []
        events = list(map(self._event_on, sheets))
        if len(sheets) > 1 and not any(events) and (one := self._one_deck_on(sheets)):
            return _located(name, [one])
        for sheet, event in zip(sheets, events, strict=True):
            title = sheet.title if len(sheets) > 1 else ""
            for part in event or [self._lists_on([sheet])]:
                parts.append(part._replace(place=", ".join(filter(None, [title, part.place]))))
        return _located(name, parts) or [NoList(name, _EMPTY, Cause.CANNOT_OPEN)]

    def _lists_on(self, sheets: Sequence[Sheet]) -> Submission:
        text = "\n".join(sheet.text for sheet in sheets)
        return whole_text(text)._replace(unread_parts=list(unseen_rows(sheets, self._scanner)))

    def _one_deck_on(self, sheets: Sequence[Sheet]) -> Submission | None:
        """The deck of a workbook that has a sheet for each part of it, or notes beside it."""

        def is_of_notes(sheet: Sheet) -> bool:
            lines = sheet.text[:_LONGEST_NOTES].splitlines()
            with_cards = sum(bool(self._scanner.scan(line)) for line in lines)
            is_a_list = with_cards >= _FEWEST_LINES_OF_A_LIST or holds_a_list(sheet.text)
            return not (is_a_list or section_of(sheet.title))

        notes = list(filter(is_of_notes, sheets))
        lists = [sheet for sheet in sheets if sheet not in notes]
        if len(lists) != 1 and not (lists and all(section_of(sheet.title) for sheet in lists)):
            return None
        beside = [Beside(f"the sheet '{sheet.title}'", sheet.text) for sheet in notes]
        return self._lists_on(lists)._replace(beside=beside)


def _located(path: str, parts: Iterable[Opened], encoding: str = "utf_8") -> list[Opened]:
    """Give the parts of a file its path and its encoding."""
    return [
        part._replace(path=path)
        if isinstance(part, NoList)
        else part._replace(path=path, encoding=encoding)
        for part in parts
    ]


def _as_a_member(opened: Opened) -> Opened:
    """Mark a file as part of an archive, so that nothing tries to write it back."""
    return (
        opened
        if isinstance(opened, NoList)
        else opened._replace(is_plain_file=False, is_from_an_event=True)
    )
