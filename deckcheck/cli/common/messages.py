"""What to tell each player, in words that a child's parent can act on."""

from collections.abc import Iterator

from deckcheck.checks.finding import Finding, Severity, Verdict
from deckcheck.checks.rules import unknown_card, unreadable_line, unverified_card
from deckcheck.events.people import Person, Status
from deckcheck.sources.submission import SENT_NOTHING, NoList
from deckcheck.support import as_a_sentence, listed, printable, suggested
from deckcheck.validation.report import DeckReport

_HOW_TO_SEND = "Please send it as text, with a line for each card, such as: 4 Dreepy TWM 128."
_MOST_FAULTS = 12
_REWORDED = (unknown_card.check.code, unreadable_line.check.code, unverified_card.check.code)


def message_for(person: Person) -> str:
    """The whole message. It has no row numbers, options or codes."""
    if person.status is Status.DROPPED:
        return ""
    greeting = f"Hi {person.player.name}," if person.player.name else "Hi,"
    sentences = [greeting, *_about_the_list(person)]
    if person.late:
        sentences.append("The newer list that you sent after the deadline does not count.")
    if person.sent_more:
        sentences.append(
            "We could not read a decklist in what you sent after it; "
            "to change your list, please send all of it again."
        )
    if person.is_registered is False:
        sentences.append("We cannot find you among the registered players; please get in touch.")
    if not person.player.id:
        sentences.append("Please tell us your Player ID.")
    return " ".join(sentences)


def faults_of(report: DeckReport) -> list[str]:
    """What keeps a list from being legal, each as a sentence or two."""
    others = [f for f in report.findings if f.severity is Severity.ERROR]
    faults = [
        *_uncounted(report),
        *_unknown_names(report),
        *(_with_its_cure(finding) for finding in others if finding.code not in _REWORDED),
        *_doubts(report),
    ]
    return list(dict.fromkeys(map(printable, faults)))


def _about_the_list(person: Person) -> Iterator[str]:
    report = person.report
    if person.status is Status.LATE:
        yield "your decklist came after the deadline. Please ask us whether you can still play."
    elif not report:
        sent = person.arrival and person.arrival.sent
        is_unreadable = isinstance(sent, NoList) and sent.reason != SENT_NOTHING
        what = (
            "we could not read a decklist in what you sent"
            if is_unreadable
            else "we have no decklist from you yet"
        )
        yield f"{what}. {_HOW_TO_SEND}"
    elif person.rivals:
        yield "we have more than one decklist from you. Please tell us which one you will play."
    elif person.may_be_late and report.verdict is Verdict.LEGAL:
        yield "your decklist is legal, but we could not tell whether it came by the deadline."
    else:
        rules = report.loaded.rules
        event = f" for {rules.format.title} on {rules.day}" if rules.limits_cards else ""
        if person.status is Status.READY:
            yield f"your decklist is legal{event}. There is nothing to change."
            return
        is_illegal = person.status is Status.ILLEGAL
        yield (
            f"your decklist is not legal{event} yet."
            if is_illegal
            else f"we could not check all of your decklist{event}."
        )
        faults = faults_of(report)
        yield from faults[:_MOST_FAULTS]
        yield from (
            ["There is more, which we can go through together."] if faults[_MOST_FAULTS:] else []
        )
        yield (
            "Please send the whole list again."
            if is_illegal
            else "If anything is wrong, please send the whole list again."
        )


def _uncounted(report: DeckReport) -> Iterator[str]:
    deck = report.loaded.deck
    names = {id(entry.line): entry.card.name for entry in deck.entries}
    for line, mentions, _ in deck.unread:
        if mentions:
            where = f" next to {names[id(line)]}" if id(line) in names else ""
            yield (
                f"You also wrote {listed(mentions)}{where}, and we did not count it; "
                "if it is in the deck, give it a line of its own."
            )


def _unknown_names(report: DeckReport) -> Iterator[str]:
    for entry in report.loaded.deck.unknown[:_MOST_FAULTS]:
        hint = suggested(report.loaded.rules.cards.suggestions(entry.card.name))
        yield f"We know no card named '{entry.card.name}'; {hint or 'please check its spelling.'}"


def _with_its_cure(finding: Finding) -> str:
    cure = "; ".join([finding.hint, *finding.offers])
    is_for_players = cure and "`" not in cure and "deckcheck" not in cure
    return as_a_sentence(f"{finding.message}: {cure}" if is_for_players else finding.message)


def _doubts(report: DeckReport) -> Iterator[str]:
    for finding in report.findings:
        if finding.code != unverified_card.check.code:
            continue
        if not finding.quotes:
            yield f"We still have to look into this ourselves: {finding.summary}."
        for quote in finding.quotes:
            yield f"Please check the name, set and number of '{quote.text}': {quote.note}."
