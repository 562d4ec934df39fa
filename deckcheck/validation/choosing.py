"""Choose the format, the date and the cards for a list. This is step 2 of the pipeline.

This is the only place that knows the defaults, and what outranks what. From the weakest to the
strongest, a setting comes from the defaults, the config, the list's own comments and the flags.
The comments are for one's own decks, so they do not count in a list that was sent to an event.
"""

import datetime
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from deckcheck.decklist.deck import Comments
from deckcheck.decklist.reader import Reader
from deckcheck.formats.format import BUILT_IN
from deckcheck.formats.loading import format_named_in, load_format
from deckcheck.formats.rules import FormatOnDay
from deckcheck.sources.files import STDIN
from deckcheck.support import DeckcheckError, errors_about
from deckcheck.support.boundaries import require_inside
from deckcheck.text.dates import parse_written_date
from deckcheck.validation.config import Config, Settings
from deckcheck.validation.library import CardLibrary

DECK_BUILDING_RULES = "unlimited"
EVENT_FORMAT = "standard"


class Request(NamedTuple):
    """What the user asked for, on the command line and in the config."""

    flags: Settings = Settings()
    config: Config = Config()
    default_format: str = DECK_BUILDING_RULES
    is_for_an_event: bool = False  # The lists are other people's, and not the user's own.
    event_day: datetime.date | None = None  # It is used instead of today if no date is given.

    @property
    def roster(self) -> Path | None:
        """Return the path of the event's roster, from the flags or else the config."""
        return self.flags.roster or self.config.defaults.roster

    @property
    def config_holds_an_event(self) -> bool:
        """Return whether the config describes an event, by giving its roster or its deadline."""
        return bool(self.config.defaults.roster or self.config.defaults.deadline)

    @property
    def deadline(self) -> datetime.datetime | None:
        """Return the event's deadline for lists, from the flags or else the config."""
        return self.flags.deadline or self.config.defaults.deadline

    def with_event_day(self) -> "Request":
        """Return the request with its event's day: the roster's start date, else the deadline's."""
        day = self.deadline and self.deadline.date()
        if self.roster:
            from deckcheck.sources.roster import read_start_date

            day = read_start_date(self.roster) or day
        return self._replace(event_day=day)

    def for_an_event(self) -> "Request":
        """Return the request for other people's lists, which are held to Standard by default."""
        return self._replace(default_format=EVENT_FORMAT, is_for_an_event=True)


class Choice(NamedTuple):
    """The settings and the cards for one file. A deck's comments may still change its rules."""

    settings: Settings
    reader: Reader
    request: Request
    library: CardLibrary
    path: str

    @property
    def rules(self) -> FormatOnDay:
        """Return the rules of the chosen format on the chosen date."""
        cards = self.reader.resolver.cards
        return self.library.rules(self.settings, self.request.default_format, cards)

    def with_comments(self, comments: Comments) -> "Choice":
        """Apply a deck's `# format:` and `# date:` comments, except where a flag outranks them."""
        if not comments:
            return self
        return self._replace(
            settings=self.settings._replace(**self._settings_from_comments(comments))
        )

    def _settings_from_comments(self, comments: Comments) -> Mapping[str, Any]:
        """Return the settings that a deck's comments give and that no flag outranks."""
        values: dict[str, Any] = {}
        for key, occurrences in comments.items():
            if getattr(self.request.flags, key):
                continue
            for line, text in occurrences:
                try:
                    value = (
                        parse_written_date(text)
                        if key == "date"
                        else self._format_from_comment(text)
                    )
                except (ValueError, DeckcheckError) as error:
                    raise DeckcheckError(
                        f"line {line}: `# {key}:` sets how the deck is judged: {error}"
                    ) from error
                if values.setdefault(key, value) != value:
                    raise DeckcheckError(
                        f"line {line}: this deck has another `# {key}:` already; delete one of them"
                    )
        return values

    def _format_from_comment(self, comment: str) -> str:
        """Return the name or the path of the format that a `# format:` comment names.

        A file's path is relative to the list's folder.
        """
        name, folder = format_named_in(comment), Path(self.path).parent
        file = folder / name
        if name.lower() not in BUILT_IN:
            allowed_folders = list(filter(None, [self.request.config.folder]))
            # A file in the same folder as the list is always allowed, wherever that folder is.
            if Path(os.path.realpath(file)).parent == Path(os.path.realpath(folder)):
                allowed_folders.append(folder)
            with errors_about(f"'{name}' is refused"):
                require_inside(file, folder, other_folders=tuple(allowed_folders))
        format = load_format(name, folder)
        return str(format.path or format.name)


def choose(path: str, request: Request, library: CardLibrary) -> Choice:
    """Return the settings and the cards for the lists in a file."""
    settings = _settings_for(path, request)
    return Choice(settings, library.reader(settings.cards), request, library, path)


def allows_skipping(path: str, request: Request) -> bool:
    """Return whether the run may pass even if a list in this file had to be skipped."""
    settings = _settings_for(path, request)
    return not (settings.require_verified or settings.strict)


def _settings_for(path: str, request: Request) -> Settings:
    """Merge the flags, the config and the defaults into the settings for one file."""
    flags, config = request.flags, request.config
    configured = config.defaults if path == STDIN else config.settings_for(path)
    return Settings(
        format=flags.format or configured.format,
        date=flags.date or configured.date or request.event_day,
        cards=(*configured.cards, *flags.cards),
        ignore=(*configured.ignore, *flags.ignore),
        strict=flags.strict or configured.strict,
        require_verified=_first_given(
            flags.require_verified, configured.require_verified, default=True
        ),
        style=flags.style or configured.style,
        # The odds that a repository requires are its own targets, so events ignore them.
        require=configured.require if request.default_format == DECK_BUILDING_RULES else (),
        groups=configured.groups,
        rules_known_until=flags.rules_known_until or configured.rules_known_until,
        update=_first_given(flags.update, configured.update, default=True),
    )


def _first_given(*switches: bool | None, default: bool) -> bool:
    """Return the first switch that is not None, or else the default."""
    return next((switch for switch in switches if switch is not None), default)
