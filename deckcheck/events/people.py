"""Group an event's checked lists by player, and decide which list counts and who is ready.

`event.check_event` calls this after the pipeline has checked every list.
"""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path, PurePath
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.checks.finding import Verdict
from deckcheck.checks.rules import second_list
from deckcheck.decklist.details import NOBODY, Player
from deckcheck.events.divisions import DIVISIONS, Age, age_of
from deckcheck.events.times import Time, is_newest_first, times_of
from deckcheck.sources.files import ZIP, read_file_or_stdin
from deckcheck.sources.roster import Roster, read_sheet_roster, read_tdf_roster
from deckcheck.sources.submission import Cause, NoList, Submission, format_label
from deckcheck.support import DeckcheckError, errors_about, grouped, listed, printable
from deckcheck.support.files import decode_text
from deckcheck.tables.rows import parse_sheet
from deckcheck.text.personal import mask_dates_and_emails
from deckcheck.validation.identity import Claim, Identity, identify_people
from deckcheck.validation.listener import Listener
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport


class Status(StrEnum):
    """Whether a player is ready to play. Those that need the organiser's attention come first."""

    ILLEGAL = "illegal"
    NO_LIST = "no_list"
    LATE = "late"
    UNVERIFIED = "unverified"
    READY = "ready"
    DROPPED = "dropped"

    @property
    def label(self) -> str:
        """Return the status as it is shown to the user, such as `no list`."""
        return self.replace("_", " ")


class Arrival(NamedTuple):
    """One thing that a player sent: a list, or something that could not be read as one."""

    result: DeckReport | NoList
    place: str  # Where to find it, such as a file's name or a form's row.
    time: Time = None
    has_unreadable_time: bool = False  # Its form records times, but this one cannot be read.

    @property
    def report(self) -> DeckReport | None:
        """Return the report on the list, or None if this is not a list."""
        return self.result if isinstance(self.result, DeckReport) else None

    @property
    def content(self) -> LoadedDeck | NoList:
        """Return the deck that was sent, or the `NoList` that says why there is no deck."""
        return _get_content(self.result)

    def is_after(self, deadline: Time) -> bool:
        """Return whether this came after the deadline. It is false if either time is unknown."""
        return bool(deadline and self.time and self.time > deadline)

    @property
    def is_form_row(self) -> bool:
        """Return whether this is a row of a form.

        Rows have an order, whereas files in a folder and entries in standings do not.
        """
        return bool(_get_origin(self.result).row)


class Person(NamedTuple):
    """One player at an event, with everything that they sent and their status."""

    player: Player  # Its name is empty if only a file's name says who this is.
    name: str
    age: Age
    is_registered: bool | None  # It is None if there is no roster.
    status: Status
    arrival: Arrival | None  # The list that counts, or else the last thing that they sent.
    replaced: Sequence[Arrival] = ()  # Earlier lists that the one that counts has replaced.
    rivals: Sequence[Arrival] = ()  # Other lists of theirs that could equally be the one to count.
    late: Sequence[Arrival] = ()  # Lists that came too late to replace the one that counts.
    warnings: Sequence[str] = ()
    sent_non_list_later: bool = (
        False  # After the list that counts, they sent something that is not a list.
    )
    may_be_late: bool = False  # The time of their list cannot be read.

    @property
    def report(self) -> DeckReport | None:
        """Return the report on the list that counts, or None if no list came in time."""
        return self.arrival.report if self.arrival and self.status is not Status.LATE else None

    @property
    def needs_chasing(self) -> bool:
        """Return whether the organiser must contact them about their list or their registration."""
        return self.status not in (Status.READY, Status.DROPPED) or self.is_registered is False

    @property
    def sort_key(self) -> tuple[int, str, str]:
        """Return a key that sorts by division, with an unknown one last, and then by name."""
        return (*DIVISIONS, "").index(self.age.division), fold(self.name), self.player.id


def people_of(
    pipeline: Pipeline, results: Sequence[DeckReport | NoList], *, is_one_list: bool
) -> list[Person]:
    """Return everyone who is registered or sent anything, sorted by division and name."""
    request, listener = pipeline.request, pipeline.listener
    roster_path = None if is_one_list else request.roster
    deadline = None if is_one_list else request.deadline
    roster = _load_roster(pipeline, roster_path) if roster_path else Roster([], [])
    arrivals = _collect_arrivals(results, deadline)
    has_times = any(arrival.time or arrival.has_unreadable_time for arrival in arrivals)
    if deadline and arrivals and not has_times:
        listener.warn("no list has a time, so the deadline makes nobody late")
        deadline = None
    everyone = identify_people(
        roster.registered, [Claim.of(arrival.content) for arrival in arrivals]
    )
    accepted_entries = () if is_one_list else request.config.defaults.accepted
    accepted = _find_accepted_players(accepted_entries, everyone, listener)
    people = []
    for identity in everyone:
        own_arrivals = [arrivals[index] for index in identity.claims]
        own_deadline = None if identity in accepted else deadline
        person = _build_person(identity, own_arrivals, pipeline.rules.day, own_deadline)
        if identity.registered in roster.dropped:
            person = person._replace(status=Status.DROPPED, warnings=())
        if not roster_path:
            person = person._replace(is_registered=None)
        people.append(person)
    return sorted(people, key=lambda person: person.sort_key)


def _find_accepted_players(
    entries: Sequence[str], everyone: Sequence[Identity], listener: Listener
) -> set[Identity]:
    """Return the players whose late lists count, because the config's `accepted` names them.

    Warn of each entry that does not fit exactly one player.
    """
    accepted = set()
    for entry in entries:
        found = [identity for identity in everyone if identity.answers_to(entry)]
        if len(found) == 1:
            accepted.add(found[0])
        else:
            problem = "fits several players, so give the Player ID" if found else "fits no player"
            listener.warn(f"'{entry}', under `accepted` in the config, {problem}")
    return accepted


def _load_roster(pipeline: Pipeline, path: Path) -> Roster:
    """Read the registered players from a workbook, a .tdf file or a table in a text file."""
    name = str(path)
    scanner, listener = pipeline.reader.resolver.scanner, pipeline.listener
    with errors_about(name):
        data = read_file_or_stdin(name)
        if data.startswith(ZIP):
            roster = read_sheet_roster(pipeline.opener.visible_sheets(name, data), scanner)
        elif (text := decode_text(data)).text.lstrip().startswith("<"):
            roster = read_tdf_roster(data)
        else:
            roster = read_sheet_roster([parse_sheet(text.text)], scanner)
            names = "".join(player.name for player in roster.registered)
            listener.check_accents(name, text.encoding, names)
        if roster.withdrawn:
            who = listed(player.name or player.id for player in roster.withdrawn)
            listener.warn(f"{printable(name)}: withdrawn or waiting, and so not registered: {who}")
        if not roster.registered:
            raise DeckcheckError("no player is in it; give a .tdf file, or a table of names or IDs")
    return roster


def _collect_arrivals(results: Sequence[DeckReport | NoList], deadline: Time) -> list[Arrival]:
    """Return everything that players sent, each with its place and time, file by file."""
    by_file = grouped(
        (_get_origin(result).path, result) for result in results if _is_from_player(result)
    )
    name_counts = Counter(PurePath(path).name for path in by_file)
    arrivals = []
    for path, file_results in by_file.items():
        file_name = PurePath(path).name
        if name_counts[file_name] > 1:
            file_name = "/".join(PurePath(path).parts[-2:])
        arrivals += _arrivals_in_file(
            file_results, file_name, deadline, is_only_file=len(by_file) == 1
        )
    return arrivals


def _arrivals_in_file(
    results: Sequence[DeckReport | NoList], file_name: str, deadline: Time, *, is_only_file: bool
) -> list[Arrival]:
    """Return the arrivals for one file's results. A file that runs newest first is reversed."""
    origins = [_get_origin(result) for result in results]
    sent_stamps = [origin.sent for origin in origins]
    edit_stamps = [origin.edited if isinstance(origin, Submission) else "" for origin in origins]
    times = times_of([*sent_stamps, *edit_stamps], deadline)
    sent_times, edit_times = times[: len(results)], times[len(results) :]
    records_times = any(sent_stamps)
    arrivals = []
    for result, sent, edit_stamp, edited in zip(
        results, sent_times, edit_stamps, edit_times, strict=True
    ):
        place = _get_content(result).place
        if not (place and is_only_file):
            place = format_label(mask_dates_and_emails(file_name), NOBODY, place)
        if isinstance(result, DeckReport):
            result = _without_second_list_findings(result)
        has_unreadable_time = (records_times and not sent) or bool(edit_stamp and not edited)
        time = max(filter(None, [sent, edited]), default=None)
        arrivals.append(Arrival(result, place, time, has_unreadable_time))
    # If an export has the newest first, the upper of two rows with the same time is the later.
    return arrivals[::-1] if is_newest_first(sent_times) else arrivals


def _get_content(result: DeckReport | NoList) -> LoadedDeck | NoList:
    """Return the deck that a result is about, or the `NoList` itself."""
    return result if isinstance(result, NoList) else result.loaded


def _get_origin(result: DeckReport | NoList) -> Submission | NoList:
    """Return the submission that a result was read from, or the `NoList` itself."""
    return result if isinstance(result, NoList) else result.loaded.submission


def _is_from_player(result: DeckReport | NoList) -> bool:
    """Return whether this is something that a player sent, and not a fault of the run."""
    if isinstance(result, DeckReport):
        return True
    return result.cause in (Cause.SKIPPED, Cause.CANNOT_READ)


def _without_second_list_findings(report: DeckReport) -> DeckReport:
    """Return a report without its `second-list` findings, since this module picks the list."""
    findings = [finding for finding in report.findings if finding.code != second_list.check.code]
    return report._replace(findings=findings)


def _build_person(
    identity: Identity, arrivals: Sequence[Arrival], day: datetime.date, deadline: Time
) -> Person:
    """Work out one player's details and status from everything that they sent.

    The list that counts is the last one that was sent by the deadline.
    """
    arrivals = _order_arrivals(arrivals, deadline)
    lists = [arrival for arrival in arrivals if arrival.report]
    late = [arrival for arrival in lists if arrival.is_after(deadline)]
    on_time = [arrival for arrival in lists if not arrival.is_after(deadline)]
    candidates = on_time or late or arrivals
    last = candidates[-1] if candidates else None
    rivals, replaced = [], []
    for earlier in on_time[:-1]:
        if _is_rival(earlier, on_time[-1]):
            rivals.append(earlier)
        else:
            replaced.append(earlier)

    sender = last.content.player.completed_by(identity.sender) if last else NOBODY
    if last and last.report:
        day = last.report.loaded.rules.day
    age = age_of(identity.registered, sender, day)
    email = sender.email or identity.registered.email

    may_be_late = bool(deadline and on_time and on_time[-1].has_unreadable_time)
    status = _decide_status([*rivals, *on_time[-1:]], is_late=bool(late))
    if may_be_late and status is Status.READY:
        status = Status.UNVERIFIED
    person = Person(
        player=Player(identity.name, identity.id, age.born, email),
        name=identity.name or identity.id or (last.place if last else ""),
        age=age,
        is_registered=any(identity.registered),
        status=status,
        arrival=last,
        replaced=replaced,
        rivals=rivals,
        late=late if on_time else [],
        sent_non_list_later=bool(on_time) and not arrivals[-1].report,
        may_be_late=may_be_late,
    )
    list_warnings = _warnings_about_lists(person, arrivals, deadline)
    return person._replace(warnings=[*identity.warnings, *age.warnings, *list_warnings])


def _order_arrivals(arrivals: Sequence[Arrival], deadline: Time) -> Sequence[Arrival]:
    """Return one player's arrivals sorted by time if all have one, and otherwise in their order.

    An attachment has no time of its own, but it came no sooner than its sender's first row. So if
    all their rows were late, each attachment is given the time of the first.
    """
    if all(arrival.time for arrival in arrivals):
        return sorted(arrivals, key=lambda arrival: arrival.time or datetime.datetime.min)
    if all(arrival.is_after(deadline) for arrival in arrivals if arrival.is_form_row):
        first = min((arrival.time for arrival in arrivals if arrival.time), default=None)
        return [arrival._replace(time=arrival.time or first) for arrival in arrivals]
    return arrivals


def _is_rival(earlier: Arrival, last: Arrival) -> bool:
    """Return whether an earlier list that differs from the last could be the one that counts.

    It could if nothing says which came later, or if they came from different addresses, since
    anyone can type a player's name and ID into a form.
    """
    if not _have_different_senders(earlier, last):
        if earlier.time and last.time and earlier.time != last.time:
            return False
        rows = {_get_origin(arrival.result).row for arrival in (earlier, last)} - {0}
        if len(rows) == 2 and earlier.content.path == last.content.path:
            return False
    return _verdict_and_cards(earlier) != _verdict_and_cards(last)


def _have_different_senders(first: Arrival, second: Arrival) -> bool:
    """Return whether both have an email address, and the addresses differ."""
    addresses = {arrival.content.player.email.casefold() for arrival in (first, second)}
    return len(addresses - {""}) == 2


def _verdict_and_cards(arrival: Arrival) -> tuple[Verdict, Counter[str]] | None:
    """Return a list's verdict and its count of each print, by which two lists are compared."""
    report = arrival.report
    if not report:
        return None
    return report.verdict, Counter(map(str, report.loaded.deck.cards()))


def _decide_status(candidates: Sequence[Arrival], *, is_late: bool) -> Status:
    """Return a player's status from the verdicts on all the lists that may be the one to count."""
    verdicts = [arrival.report.verdict for arrival in candidates if arrival.report]
    if not verdicts:
        return Status.LATE if is_late else Status.NO_LIST
    if set(verdicts) == {Verdict.ILLEGAL}:
        return Status.ILLEGAL
    return Status.READY if verdicts == [Verdict.LEGAL] else Status.UNVERIFIED


def _warnings_about_lists(
    person: Person, arrivals: Sequence[Arrival], deadline: Time
) -> Iterator[str]:
    """Yield the warnings for the organiser about which of a player's lists counts."""
    if not (person.arrival and person.report):
        return
    if person.rivals:
        places = listed(arrival.place for arrival in (*person.rivals, person.arrival))
        if any(_have_different_senders(rival, person.arrival) for rival in person.rivals):
            yield f"second-list: {places} came from different addresses; ask which counts"
        else:
            yield f"second-list: nothing says which of {places} counts"
    if person.late:
        yield f"a list that came after the deadline ({person.late[-1].place}) does not count"
    if isinstance(last := arrivals[-1].content, NoList):
        yield f"{arrivals[-1].place} does not replace their list: {last.reason}"
    if deadline and not (person.arrival.time or person.may_be_late):
        yield "their list is a file, which has no time, and was taken to be on time"
