"""Write the message that an organiser sends to each player, for `players` and `report`.

A child's parent must be able to act on it, so it has no row numbers, options or codes.
"""

from collections.abc import Iterator

from deckcheck.checks.finding import Finding, Severity, Verdict
from deckcheck.checks.rules import unknown_card, unreadable_line, unverified_card
from deckcheck.events.people import Person, Status
from deckcheck.sources.submission import SENT_NOTHING, NoList
from deckcheck.support import as_a_sentence, format_suggestions, listed, printable
from deckcheck.validation.report import DeckReport

_HOW_TO_SEND = "Please send it as text, with a line for each card, such as: 4 Dreepy TWM 128."
_MAX_FAULTS = 12
# This module has sentences of its own for these findings.
_REWORDED_CODES = (unknown_card.check.code, unreadable_line.check.code, unverified_card.check.code)


def compose_message(person: Person) -> str:
    """Return the whole message to a player. It is empty for a player who has dropped out."""
    if person.status is Status.DROPPED:
        return ""
    greeting = f"Hi {person.player.name}," if person.player.name else "Hi,"
    sentences = [greeting, *_describe_list_status(person)]
    if person.late:
        sentences.append("The newer list that you sent after the deadline does not count.")
    if person.sent_non_list_later:
        sentences.append(
            "We could not read a decklist in what you sent after it; "
            "to change your list, please send all of it again."
        )
    if person.is_registered is False:
        sentences.append("We cannot find you among the registered players; please get in touch.")
    if not person.player.id:
        sentences.append("Please tell us your Player ID.")
    return " ".join(sentences)


def _describe_list_status(person: Person) -> Iterator[str]:
    """Yield the sentences that tell a player whether their list is accepted, and what to do."""
    report = person.report
    if person.status is Status.LATE:
        yield "your decklist came after the deadline. Please ask us whether you can still play."
    elif not report:
        sent = person.arrival.content if person.arrival else None
        if isinstance(sent, NoList) and sent.reason != SENT_NOTHING:
            yield "we could not read a decklist in what you sent."
        else:
            yield "we have no decklist from you yet."
        yield _HOW_TO_SEND
    elif person.rivals:
        yield "we have more than one decklist from you. Please tell us which one you will play."
    elif person.may_be_late and report.verdict is Verdict.LEGAL:
        yield "your decklist is legal, but we could not tell whether it came by the deadline."
    else:
        rules = report.loaded.rules
        for_event = f" for {rules.format.title} on {rules.day}" if rules.limits_cards else ""
        if person.status is Status.READY:
            yield f"your decklist is legal{for_event}. There is nothing to change."
        elif person.status is Status.ILLEGAL:
            yield f"your decklist is not legal{for_event} yet."
            yield from _describe_faults(report)
            yield "Please send the whole list again."
        else:
            yield f"we could not check all of your decklist{for_event}."
            yield from _describe_faults(report)
            yield "If anything is wrong, please send the whole list again."


def _describe_faults(report: DeckReport) -> list[str]:
    """Return a sentence or two for each of the first faults that keep a list from being legal."""
    errors = report.of_severity(Severity.ERROR)
    faults = [
        *_describe_uncounted_cards(report),
        *_describe_unknown_names(report),
        *(_describe_error(error) for error in errors if error.code not in _REWORDED_CODES),
        *_describe_doubts(report),
    ]
    faults = list(dict.fromkeys(map(printable, faults)))
    if len(faults) > _MAX_FAULTS:
        return [*faults[:_MAX_FAULTS], "There is more, which we can go through together."]
    return faults


def _describe_uncounted_cards(report: DeckReport) -> Iterator[str]:
    """Yield a sentence for each line that mentions cards which were not counted."""
    deck = report.loaded.deck
    name_on_line = {id(entry.line): entry.card.name for entry in deck.entries}
    for line, mentions, _ in deck.unread:
        if mentions:
            where = f" next to {name_on_line[id(line)]}" if id(line) in name_on_line else ""
            yield (
                f"You also wrote {listed(mentions)}{where}, and we did not count it; "
                "if it is in the deck, give it a line of its own."
            )


def _describe_unknown_names(report: DeckReport) -> Iterator[str]:
    """Yield a sentence for each name that no card has, with any likely spellings."""
    for entry in report.loaded.deck.unknown[:_MAX_FAULTS]:
        hint = format_suggestions(report.loaded.rules.cards.suggestions(entry.card.name))
        yield f"We know no card named '{entry.card.name}'; {hint or 'please check its spelling.'}"


def _describe_error(finding: Finding) -> str:
    """Return an error as a sentence, with the part of its help that is meant for the player."""
    help = "; ".join(filter(None, [finding.hint, *finding.offers]))
    return as_a_sentence(f"{finding.message}: {help}" if help else finding.message)


def _describe_doubts(report: DeckReport) -> Iterator[str]:
    """Yield a sentence for each card or other matter that could not be verified."""
    for finding in report.findings:
        if finding.code != unverified_card.check.code:
            continue
        if not finding.quotes:
            yield f"We still have to look into this ourselves: {finding.summary}."
        for quote in finding.quotes:
            yield f"Please check the name, set and number of '{quote.text}': {quote.note}."
