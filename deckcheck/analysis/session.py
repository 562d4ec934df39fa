"""One run's cards and settings: turns a source into decks that are ready to be judged."""

import datetime
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from deckcheck.analysis.config import Config
from deckcheck.analysis.settings import Settings
from deckcheck.analysis.sources import Source
from deckcheck.cards.cardfile import load_card_file
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.store import current_table
from deckcheck.checks.card_pool import needs_newer_cards
from deckcheck.checks.referee import Referee
from deckcheck.decklist.deck import Deck, Setting
from deckcheck.decklist.reader import Reader
from deckcheck.decklist.resolver import Resolver
from deckcheck.formats.format import Format, format_named_in, load_format
from deckcheck.formats.rules import Rules
from deckcheck.support.dates import written_date
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.files import Decoded
from deckcheck.support.text import printable
from deckcheck.workspace import environment
from deckcheck.workspace.card_data import is_fresh, is_worth_updating


@dataclass(frozen=True)
class Submission:
    """A deck, where it came from, and the rules that it is to meet."""

    session: "Session"
    path: str
    listed: Deck  # With every card that a bare name can mean, in any format.
    referee: Referee
    settings: Settings
    overruled_format: str = ""  # The config's, where a comment in the list changes it.
    position: int = 0  # From 1 in a file of several decks, else 0.

    @cached_property
    def deck(self) -> Deck:
        return self.referee.as_played(self.listed)

    @property
    def rules(self) -> Rules:
        return self.referee.rules

    @property
    def title(self) -> str | None:
        return self.listed.listing.title

    @property
    def file_label(self) -> str:
        return "stdin" if self.path == "-" else printable(self.path)

    @property
    def label(self) -> str:
        return f"{self.file_label} (deck {self.position})" if self.position else self.file_label

    def in_format(self, name: str) -> "Submission":
        referee = self.session.referee(name, self.rules.day, self.rules.cards)
        return replace(self, referee=referee, settings=Settings())


class Session:
    def __init__(
        self,
        flags: Settings,
        config: Config | None = None,
        default_format: str = "unlimited",
        update: Callable[[], None] | None = None,
    ) -> None:
        self.config = config or Config()
        self._update = update
        self._flags = flags
        self._default_format = default_format
        self.today = environment.today()
        self._load_cards()

    def _load_cards(self) -> None:
        self.table = current_table(environment.data_folder())
        self._resolvers: dict[tuple[Path, ...], Resolver] = {}
        self._readers: dict[Resolver, Reader] = {}
        self._formats: dict[str, Format] = {}
        self._referees: dict[tuple[str, datetime.date, CardDatabase], Referee] = {}
        # A mistake in what every list shares ends the run at once, and is said once.
        shared = self._settings(self.config.defaults)
        self.resolver = self.resolver_for(shared)
        self.rules = self._referee_for(shared, self.resolver).rules

    def update_if(self, is_needed: Callable[[], bool]) -> None:
        if self._update and is_worth_updating(self.table) and is_needed():
            self._update()
            self._update = None
            self._load_cards()

    def open(self, sources: Iterable[Source]) -> list[Source]:
        """Takes in the sources, and gets newer cards first if any of them needs those."""
        opened = [source.opened() for source in sources]
        self.update_if(lambda: any(map(self._names_something_new, opened)))
        return opened

    def read_each(self, *names: str | None) -> list[Submission]:
        """The one deck of each file that is named."""
        return list(map(self.read_one, self.open(Source(name) for name in names if name)))

    def _names_something_new(self, source: Source) -> bool:
        with suppress(DeckcheckError):
            return any(needs_newer_cards(each.deck, each.rules) for each in self.read(source))
        return False

    def read(self, source: Source) -> list[Submission]:
        return self.read_text(source, source.read())

    def read_text(self, source: Source, content: Decoded) -> list[Submission]:
        configured = self.config.settings_for(source.path if self.config.overrides else None)
        resolver = self.resolver_for(self._settings(configured))

        def settings_with(comments: dict[str, list[Setting]]) -> Settings:
            return self._settings(self._with_comments(configured, comments, source))

        def size_of(comments: dict[str, list[Setting]]) -> int:
            return self._referee_for(settings_with(comments), resolver).rules.format.size

        reader = self._readers.setdefault(resolver, Reader(resolver))
        listings = reader.listings(content.text, size_of)
        submissions = []
        for position, listing in enumerate(listings, 1 if len(listings) > 1 else 0):
            settings = settings_with(listing.settings)
            referee = self._referee_for(settings, resolver)
            deck = resolver.deck(listing._replace(encoding=content.encoding))
            usual = (self._flags.format or configured.format or "").lower()
            overruled = usual if usual != (settings.format or "").lower() else ""
            submissions.append(
                Submission(self, source.name, deck, referee, settings, overruled, position)
            )
        return submissions

    def read_one(self, source: Source) -> Submission:
        try:
            submissions = self.read(source)
            if len(submissions) > 1:
                raise DeckcheckError(f"holds {len(submissions)} decks; this needs a file of one")
        except DeckcheckError as error:
            raise DeckcheckError(f"{source.name}: {error}") from error
        return submissions[0]

    def resolver_for(self, settings: Settings) -> Resolver:
        card_files = tuple(settings.cards)
        if card_files not in self._resolvers:
            own = [load_card_file(path) for path in card_files]
            cards = CardDatabase(self.table, own, is_fresh=is_fresh(self.table))
            self._resolvers[card_files] = Resolver(cards)
        return self._resolvers[card_files]

    def referee(self, format_name: str, day: datetime.date, cards: CardDatabase) -> Referee:
        key = (format_name, day, cards)
        if key not in self._referees:
            if format_name not in self._formats:
                self._formats[format_name] = load_format(format_name)
            self._referees[key] = Referee(Rules(self._formats[format_name], day, cards))
        return self._referees[key]

    def _settings(self, configured: Settings) -> Settings:
        flags = self._flags
        return Settings(
            format=flags.format or configured.format,
            date=flags.date or configured.date,
            cards=(*configured.cards, *flags.cards),
            ignore=(*configured.ignore, *flags.ignore),
            strict=flags.strict or configured.strict,
            require_verified=flags.require_verified or configured.require_verified,
            style=configured.style,
            require=configured.require,
        )

    def _with_comments(
        self, configured: Settings, comments: dict[str, list[Setting]], source: Source
    ) -> Settings:
        """`# format:` and `# date:` outrank the config. Under a flag they are not even read."""
        for key, found in comments.items():
            values: list[Any] = []
            for line, text in () if getattr(self._flags, key) else found:
                try:
                    values.append(
                        written_date(text) if key == "date" else self._named_format(text, source)
                    )
                except (ValueError, DeckcheckError) as error:
                    raise DeckcheckError(
                        f"line {line}: `# {key}:` sets how the deck is judged: {error}"
                    ) from error
                if values[-1] != values[0]:
                    raise DeckcheckError(f"line {line}: this deck has another `# {key}:` already")
                configured = replace(configured, **{key: values[0]})
        return configured

    def _named_format(self, name: str, source: Source) -> str:
        """A custom format's path is taken from the list's folder."""
        format = load_format(format_named_in(name), source.path.parent if source.path else Path())
        return str(format.path or format.name)

    def _referee_for(self, settings: Settings, resolver: Resolver) -> Referee:
        format_name = settings.format or self._default_format
        return self.referee(format_name, settings.date or self.today, resolver.cards)
