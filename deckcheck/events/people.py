"""An event as its people: each once, with the list that stands and whether they are ready."""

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
from deckcheck.sources.files import ZIP, bytes_of
from deckcheck.sources.roster import Roster, roster_in_xml, roster_on
from deckcheck.sources.submission import Cause, NoList, Submission, label_of
from deckcheck.support import DeckcheckError, errors_about, grouped, listed, printable
from deckcheck.support.files import decoded
from deckcheck.tables.rows import sheet_in_text
from deckcheck.text.personal import masked
from deckcheck.validation.identity import Claim, Identity, identities
from deckcheck.validation.listener import Listener
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport


class Status(StrEnum):
    """Those who need chasing come first."""

    ILLEGAL = "illegal"
    NO_LIST = "no_list"
    LATE = "late"
    UNVERIFIED = "unverified"
    READY = "ready"
    DROPPED = "dropped"

    @property
    def words(self) -> str:
        return self.replace("_", " ")


class Arrival(NamedTuple):
    """One thing that was sent: a list, or something in its place."""

    result: DeckReport | NoList
    place: str
    time: Time = None
    lacks_its_time: bool = False  # Its form records times, but this one cannot be read.

    @property
    def report(self) -> DeckReport | None:
        return self.result if isinstance(self.result, DeckReport) else None

    @property
    def sent(self) -> LoadedDeck | NoList:
        return _sent(self.result)

    def is_after(self, deadline: Time) -> bool:
        return bool(deadline and self.time and self.time > deadline)

    @property
    def is_a_forms_row(self) -> bool:
        """Rows have an order. Files in a folder and entries in standings have none."""
        return bool(_origin(self.result).row)


class Person(NamedTuple):
    player: Player  # With no name if nothing but a file's name tells who it is.
    name: str
    age: Age
    is_registered: bool | None  # None with no roster.
    status: Status
    arrival: Arrival | None  # The list that stands, or else the last thing that they sent.
    replaced: Sequence[Arrival] = ()
    rivals: Sequence[Arrival] = ()  # Other lists of theirs, which may as well be the last.
    late: Sequence[Arrival] = ()  # Lists that came too late to replace the one that stands.
    warnings: Sequence[str] = ()
    sent_more: bool = False  # After the list that stands, something that is no list.
    may_be_late: bool = False  # The time of their list cannot be read.

    @property
    def report(self) -> DeckReport | None:
        """On the list that stands."""
        return self.arrival.report if self.arrival and self.status is not Status.LATE else None

    @property
    def needs_chasing(self) -> bool:
        return self.status not in (Status.READY, Status.DROPPED) or self.is_registered is False

    @property
    def seat(self) -> tuple[int, str, str]:
        """Sorts by division, and then by name."""
        return (*DIVISIONS, "").index(self.age.division), fold(self.name), self.player.id


def people_of(
    pipeline: Pipeline, results: Sequence[DeckReport | NoList], *, is_one_list: bool
) -> list[Person]:
    """Return everyone who is registered or sent anything, by division and name."""
    request, listener = pipeline.request, pipeline.listener
    roster_path, deadline = (None, None) if is_one_list else (request.roster, request.deadline)
    roster = _load_roster(pipeline, roster_path) if roster_path else Roster([], [])
    arrivals = _arrivals(results, deadline)
    if deadline and arrivals and not any(sent.time or sent.lacks_its_time for sent in arrivals):
        listener.warn("no list has a time, so the deadline makes nobody late")
        deadline = None
    everyone = identities(roster.registered, [Claim.of(arrival.sent) for arrival in arrivals])
    accepted = _accepted(
        () if is_one_list else request.config.defaults.accepted, everyone, listener
    )
    people = []
    for identity in everyone:
        own = [arrivals[number] for number in identity.claims]
        person = _person(
            identity, own, pipeline.rules.day, None if identity in accepted else deadline
        )
        if identity.registered in roster.dropped:
            person = person._replace(status=Status.DROPPED, warnings=())
        people.append(person if roster_path else person._replace(is_registered=None))
    return sorted(people, key=lambda person: person.seat)


def _accepted(
    entries: Sequence[str], everyone: Sequence[Identity], listener: Listener
) -> set[Identity]:
    """Return the players whose late lists the config lets stand."""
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
    name, scanner, listener = str(path), pipeline.reader.resolver.scanner, pipeline.listener
    with errors_about(name):
        data = bytes_of(name)
        if data.startswith(ZIP):
            roster = roster_on(pipeline.opener.visible_sheets(name, data), scanner)
        elif (text := decoded(data)).text.lstrip().startswith("<"):
            roster = roster_in_xml(data)
        else:
            roster = roster_on([sheet_in_text(text.text)], scanner)
            names = "".join(player.name for player in roster.registered)
            listener.check_accents(name, text.encoding, names)
        if roster.withdrawn:
            who = listed(player.name or player.id for player in roster.withdrawn)
            listener.warn(f"{printable(name)}: withdrawn or waiting, and so not registered: {who}")
        if not roster.registered:
            raise DeckcheckError("no player is in it; give a .tdf file, or a table of names or IDs")
    return roster


def _arrivals(results: Sequence[DeckReport | NoList], deadline: Time) -> list[Arrival]:
    by_file = grouped(
        (_origin(result).path, result) for result in results if _is_from_someone(result)
    )
    arrivals, names = [], Counter(PurePath(path).name for path in by_file)
    for path, own in by_file.items():
        name = PurePath(path).name
        file = name if names[name] == 1 else "/".join(PurePath(path).parts[-2:])
        origins = list(map(_origin, own))
        edits = [origin.edited if isinstance(origin, Submission) else "" for origin in origins]
        times = times_of([*(origin.sent for origin in origins), *edits], deadline)
        sent_times, edit_times = times[: len(own)], times[len(own) :]
        is_timed = any(origin.sent for origin in origins)
        own_arrivals = []
        for result, sent, edit, edited in zip(own, sent_times, edits, edit_times, strict=True):
            place = _sent(result).place
            if not place or len(by_file) > 1:
                place = label_of(masked(file), NOBODY, place)
            if isinstance(result, DeckReport):
                result = _without_second_list(result)
            lacks_its_time = (is_timed and not sent) or bool(edit and not edited)
            time = max(filter(None, [sent, edited]), default=None)
            own_arrivals.append(Arrival(result, place, time, lacks_its_time))
        # Of two rows with one time, the later is the upper in an export that has the newest first.
        arrivals += own_arrivals[::-1] if is_newest_first(sent_times) else own_arrivals
    return arrivals


def _sent(result: DeckReport | NoList) -> LoadedDeck | NoList:
    return result if isinstance(result, NoList) else result.loaded


def _origin(result: DeckReport | NoList) -> Submission | NoList:
    return result if isinstance(result, NoList) else result.loaded.submission


def _is_from_someone(result: DeckReport | NoList) -> bool:
    """Return whether this is something that a player sent, and not a fault of the run."""
    if isinstance(result, DeckReport):
        return True
    return result.cause in (Cause.SKIPPED, Cause.CANNOT_READ)


def _without_second_list(report: DeckReport) -> DeckReport:
    """Here it is known which list stands."""
    findings = [each for each in report.findings if each.code != second_list.check.code]
    return report._replace(findings=findings)


def _person(
    identity: Identity, arrivals: Sequence[Arrival], day: datetime.date, deadline: Time
) -> Person:
    """Chooses the list that stands: the last that was sent by the deadline."""
    if all(each.time for each in arrivals):
        arrivals = sorted(arrivals, key=lambda each: each.time or datetime.datetime.min)
    elif all(each.is_after(deadline) for each in arrivals if each.is_a_forms_row):
        # An attachment has no time of its own, and came no sooner than its sender's first row.
        first = min(filter(None, (each.time for each in arrivals)), default=None)
        arrivals = [each._replace(time=each.time or first) for each in arrivals]
    late = [each for each in arrivals if each.report and each.is_after(deadline)]
    on_time = [each for each in arrivals if each.report and not each.is_after(deadline)]
    last = next(reversed(on_time or late or arrivals), None)
    is_a_rival = {id(each): _may_be_the_last(each, on_time[-1]) for each in on_time[:-1]}
    rivals = [each for each in on_time[:-1] if is_a_rival[id(each)]]
    sender = last.sent.player.completed_by(identity.sender) if last else NOBODY
    day = last.report.loaded.rules.day if last and last.report else day
    age = age_of(identity.registered, sender, day)
    email = sender.email or identity.registered.email
    may_be_late = bool(deadline and on_time and on_time[-1].lacks_its_time)
    status = _status([*rivals, *on_time[-1:]], is_late=bool(late))
    person = Person(
        player=Player(identity.name, identity.id, age.born, email),
        name=identity.name or identity.id or (last.place if last else ""),
        age=age,
        is_registered=any(identity.registered),
        status=Status.UNVERIFIED if may_be_late and status is Status.READY else status,
        arrival=last,
        replaced=[each for each in on_time[:-1] if not is_a_rival[id(each)]],
        rivals=rivals,
        late=late if on_time else [],
        sent_more=bool(on_time) and not arrivals[-1].report,
        may_be_late=may_be_late,
    )
    notes = _notes_on_lists(person, arrivals, deadline)
    return person._replace(warnings=[*identity.warnings, *age.warnings, *notes])


def _may_be_the_last(one: Arrival, last: Arrival) -> bool:
    """Return whether an earlier list may be the one that counts, as well as the last.

    It may if nothing says which came later, or if they came from different addresses, since anyone
    can type a player's name and ID into a form.
    """
    if _have_different_senders(one, last):
        return _cards_of(one) != _cards_of(last)
    if one.time and last.time and one.time != last.time:
        return False
    rows = {_origin(arrival.result).row for arrival in (one, last)} - {0}
    is_in_order = len(rows) == 2 and one.sent.path == last.sent.path
    return not is_in_order and _cards_of(one) != _cards_of(last)


def _have_different_senders(one: Arrival, other: Arrival) -> bool:
    addresses = {arrival.sent.player.email.casefold() for arrival in (one, other)}
    return len(addresses - {""}) == 2


def _cards_of(arrival: Arrival) -> object:
    report = arrival.report
    return report and (report.verdict, Counter(map(str, report.loaded.deck.cards())))


def _status(candidates: Sequence[Arrival], *, is_late: bool) -> Status:
    verdicts = [each.report.verdict for each in candidates if each.report]
    if not verdicts:
        return Status.LATE if is_late else Status.NO_LIST
    if set(verdicts) == {Verdict.ILLEGAL}:
        return Status.ILLEGAL
    return Status.READY if verdicts == [Verdict.LEGAL] else Status.UNVERIFIED


def _notes_on_lists(person: Person, arrivals: Sequence[Arrival], deadline: Time) -> Iterator[str]:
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
    if isinstance(last := arrivals[-1].sent, NoList):
        yield f"{arrivals[-1].place} does not replace their list: {last.reason}"
    if deadline and not (person.arrival.time or person.may_be_late):
        yield "their list is a file, which has no time, and was taken to be on time"
