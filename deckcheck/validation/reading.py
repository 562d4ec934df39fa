"""One run's cards and settings, which turn sources into decks that are ready to be judged."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from deckcheck.cards.cardfile import load_card_file
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.store import current_table, store_path
from deckcheck.checks.referee import narrowed
from deckcheck.checks.rules import ADVICE
from deckcheck.checks.rules.not_in_format import needs_newer_cards
from deckcheck.decklist.deck import Comments, Deck, Listing
from deckcheck.decklist.details import Player, player_in
from deckcheck.decklist.privacy import discreet
from deckcheck.decklist.reader import MAX_LIST_BYTES, Reader, lines_beside
from deckcheck.decklist.resolver import Resolver
from deckcheck.formats.format import BUILT_IN, Format, Requirement
from deckcheck.formats.loading import load_format
from deckcheck.formats.rules import FormatOnDay
from deckcheck.sources.files import STDIN, Input, label_of
from deckcheck.sources.opener import Unpacker
from deckcheck.sources.submission import Submission, whole_text
from deckcheck.support import DeckcheckError, listed, printable, shortened
from deckcheck.support.files import size_text
from deckcheck.validation import environment
from deckcheck.validation.card_data import is_fresh, is_worth_updating
from deckcheck.validation.comments import set_by_comments
from deckcheck.validation.config import Config, Settings

MISREAD_ACCENTS = (
    "the accents in players' names may be misread, since the file is in a Windows encoding; "
    "saving it as UTF-8 cures that"
)


class LoadedDeck(NamedTuple):
    """A deck, where it came from, and the rules that it is to meet."""

    source: Input
    place: str  # Within the file, if that has several: "deck 2" or "row 5".
    deck: Deck
    unnarrowed_deck: Deck  # With every card that a bare name can mean, in any format.
    rules: FormatOnDay
    settings: Settings

    @property
    def path(self) -> str:
        return self.source.name

    @property
    def has_own_lines(self) -> bool:
        """Whether its lines are counted within a cell or a record, and not in the file."""
        return bool(self.source.part and self.source.part.has_own_lines)

    @property
    def title(self) -> str | None:
        return self.deck.listing.title

    @property
    def player(self) -> Player:
        return self.deck.listing.player

    @property
    def label(self) -> str:
        return label_of(self.path, self.player, self.place)

    def label_at(self, line: int | None) -> str:
        """With a line that an editor can go to, if the line is one of the file's."""
        if line and self.has_own_lines:
            return label_of(
                self.path, self.player, ", ".join(filter(None, [self.place, f"line {line}"]))
            )
        return (
            label_of(f"{'stdin' if self.path == STDIN else self.path}:{line}", self.player, "")
            if line
            else self.label
        )


class Workspace:
    """`update` is called, once at most, if a list names something that the cards lack."""

    def __init__(
        self,
        flags: Settings,
        config: Config | None = None,
        default_format: str = "unlimited",
        update: Callable[[], None] | None = None,
    ) -> None:
        self.warnings: list[str] = []  # Of the files themselves.
        self.on_warning: Callable[[str], None] = lambda warning: None
        self.is_of_an_event = False  # Then plain files are players' too.
        self.config = config or Config()
        self.today = environment.today()
        self._flags, self._default_format, self._update = flags, default_format, update
        self._load_cards()

    def open(self, sources: Iterable[Input]) -> list[Input]:
        """Takes in the sources, and gets newer cards first if any of them needs those."""
        opened = [part for source in sources for part in self.opened(source)]
        self.update_if(lambda: any(map(self._names_something_new, opened)))
        return opened

    def opened(self, source: Input, data: bytes | None = None) -> list[Input]:
        """The parts of a source, whose bytes are `data` if they are not in its file."""
        return self.unpacker().opened(source, data)

    def unpacker(self) -> Unpacker:
        return Unpacker(self.resolver.scanner, self.warn)

    def update_if(self, is_needed: Callable[[], bool]) -> None:
        if self._update and is_worth_updating(self.table) and is_needed():
            self._update()
            self.stop_updating()
            self._load_cards()

    def stop_updating(self) -> None:
        self._update = None

    def load(
        self, source: Input, flags: Settings | None = None, *, verbatim: bool = False
    ) -> list[LoadedDeck]:
        """Every deck of a source. `flags` stand in for the workspace's own.

        Unless `verbatim`, its lines lose what reports must not show of the player.
        """
        if source.problem or source.skipped:
            raise DeckcheckError(source.problem or source.skipped)
        if source.text is None:
            return [deck for part in self.opened(source) for deck in self.load(part, flags)]
        if len(source.text) > MAX_LIST_BYTES:
            raise DeckcheckError(f"larger than the limit of {size_text(MAX_LIST_BYTES)}")
        part = source.part or whole_text(source.text)
        usual = self._usual_settings(source, flags)
        reader = self.reader_for(usual.cards)

        def settings_with(comments: Comments) -> Settings:
            changes = set_by_comments(comments, flags or self._flags, source) if comments else {}
            return usual._replace(**changes) if changes else usual

        def rules_for(settings: Settings) -> FormatOnDay:
            name = settings.format or self._default_format
            return self.rules_of(name, settings.date, reader.resolver.cards, settings.require)

        listings = reader.listings(
            list(reader.lines_of_rows(part.rows)) if part.rows else reader.lines(source.text),
            lambda comments: rules_for(settings_with(comments)).format.size,
            is_one_deck=part.is_one_deck,
        )
        decks = []
        for position, listing in enumerate(listings, 1):
            settings = settings_with(listing.comments)
            if (usual.format or "").lower() != (settings.format or "").lower():
                listing.overruled_format = (usual.format or "").lower()
            self._add_the_sender(listing, source)
            deck, rules = reader.resolver.deck(listing), rules_for(settings)
            if not verbatim:
                is_of_an_event = self.is_of_an_event or bool(source.part)
                deck = discreet(deck, is_of_an_event=is_of_an_event, today=self.today)
            place = part.place if len(listings) == 1 else _place(part, position, deck.listing)
            in_format = narrowed(deck, rules)
            decks.append(LoadedDeck(source, place, in_format, deck, rules, settings))
        return decks

    def load_one(self, source: Input, flags: Settings | None = None) -> LoadedDeck:
        try:
            decks = self.load(source, flags)
            if len(decks) > 1:
                raise DeckcheckError(f"holds {len(decks)} decks; this needs a file of one")
        except DeckcheckError as error:
            raise DeckcheckError(f"{source.name}: {error}") from error
        return decks[0]

    def load_each(self, *names: str | None) -> list[LoadedDeck]:
        """The one deck of each file that is named."""
        opened = [self.opened(Input(name)) for name in names if name]
        self.open(part for parts in opened for part in parts)
        for parts in opened:
            if len(parts) > 1:
                raise DeckcheckError(
                    f"{parts[0].name}: holds an event; this needs a file of one deck"
                )
        return [self.load_one(parts[0]) for parts in opened]

    def reader_for(self, card_files: Sequence[Path]) -> Reader:
        if (key := tuple(card_files)) not in self._readers:
            own = [load_card_file(path) for path in card_files]
            self._readers[key] = Reader(
                Resolver(CardDatabase(self.table, own, is_fresh=is_fresh(self.table)))
            )
        return self._readers[key]

    def rules_of(
        self,
        format_name: str,
        day: datetime.date | None,
        cards: CardDatabase,
        require: tuple[Requirement, ...] = (),
    ) -> FormatOnDay:
        if (key := (format_name, day or self.today, cards, require)) not in self._rules:
            format = _checked(load_format(format_name))
            self._rules[key] = FormatOnDay(format, *key[1:], self._shared.rules_known_until)
        return self._rules[key]

    def _usual_settings(self, source: Input, flags: Settings | None) -> Settings:
        """Those of the flags and the config, before any comment in the list."""
        if not (flags or self.config.overrides):
            return self._shared
        return _outranked(self.config.settings_for(source.path), flags or self._flags)

    def _add_the_sender(self, listing: Listing, source: Input) -> None:
        """Completes a listing with what its file says of the player, and their other cells."""
        listing.encoding, listing.player = source.encoding, player_in(listing.lines)
        if part := source.part:
            listing.player = part.player.completed_by(listing.player)
            listing.lines = [*listing.lines, *lines_beside(part.beside)]
        self.check_accents(source.name, source.encoding, listing.player.name)

    def check_accents(self, file: str, encoding: str, name: str) -> None:
        """Warns if a player's name has letters that the file's encoding leaves in doubt."""
        if encoding.startswith("cp") and not name.isascii():
            self.warn(f"{printable(file)}: {MISREAD_ACCENTS}")

    def warn(self, warning: str) -> None:
        """Passes on something that is worth knowing about a file, once."""
        if warning not in self.warnings:
            self.warnings.append(warning)
            self.on_warning(warning)

    def _load_cards(self) -> None:
        self.table = current_table(environment.data_folder())
        self._readers: dict[tuple[Path, ...], Reader] = {}
        self._rules: dict[object, FormatOnDay] = {}
        # A mistake in what every list shares ends the run at once, and is said once.
        shared = self._shared = _outranked(self.config.defaults, self._flags)
        self.reader = self.reader_for(shared.cards)
        self.resolver = self.reader.resolver
        self.is_strict = shared.strict
        name = shared.format or self._default_format
        self.rules = self.rules_of(name, shared.date, self.resolver.cards)

    def _names_something_new(self, source: Input) -> bool:
        with suppress(DeckcheckError):
            return any(needs_newer_cards(each.deck, each.rules) for each in self.load(source))
        return False


def shared_workspace(flags: Settings) -> Workspace:
    """One that is reused until the day, the store, a card file or the format's file changes."""
    format = flags.format if flags.format and flags.format.lower() not in BUILT_IN else None
    files = [
        store_path(environment.data_folder()),
        *flags.cards,
        *([Path(format)] if format else []),
    ]
    versions = (environment.today(), *map(environment.version_of, files))
    return _workspace_at(Settings(format, cards=flags.cards), versions)


@lru_cache(maxsize=2)
def _workspace_at(flags: Settings, versions: object) -> Workspace:
    return Workspace(flags)


def _place(part: Submission, position: int, listing: Listing) -> str:
    """Tells one deck of a file from the others."""
    title = f": {shortened(listing.title, 24)}" if listing.title else ""
    return f"{part.place} deck {position}{title}".strip()


def _outranked(configured: Settings, flags: Settings) -> Settings:
    return Settings(
        format=flags.format or configured.format,
        date=flags.date or configured.date,
        cards=(*configured.cards, *flags.cards),
        ignore=(*configured.ignore, *flags.ignore),
        strict=flags.strict or configured.strict,
        require_verified=flags.require_verified or configured.require_verified,
        require=configured.require,
        groups=configured.groups,
        rules_known_until=flags.rules_known_until or configured.rules_known_until,
    )


def _checked(format: Format) -> Format:
    codes = [rule.code for rule in ADVICE]
    for code in () if isinstance(format.advice, bool) else set(format.advice) - set(codes):
        raise DeckcheckError(f"{format.path}: advice: '{code}' is not one of {listed(codes)}")
    return format
