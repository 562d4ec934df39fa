"""Find cures for lines that were not read for sure: wrong names, unclear prints, stray lines."""

from collections.abc import Iterator, Sequence
from itertools import islice

from deckcheck.cards.card import Card
from deckcheck.cards.mentions import Scanner
from deckcheck.checks.cures.editor import DeckEditor
from deckcheck.checks.cures.replacements import replacements_for
from deckcheck.checks.finding import Cure, Edit, Finding
from deckcheck.checks.rules.unknown_card import MOST_SUGGESTIONS
from deckcheck.decklist.counts import count_in_a_mention
from deckcheck.decklist.deck import Entry, Match, MatchedBy, Unread
from deckcheck.decklist.lines import Line

_MOST_CANDIDATES = 8


def cure_unclear_card(finding: Finding, editor: DeckEditor) -> Iterator[Cure]:
    """Offer the cards that each line may mean."""
    for quote in finding.quotes[:MOST_SUGGESTIONS]:
        entry = editor.entry_on(quote.line)
        if not entry:
            continue
        cures = [
            editor.replacement(entry, {card: entry.copies})
            for card in islice(_possible_cards(entry, editor), _MOST_CANDIDATES)
        ]
        if entry.line.parsed.doubt:
            # The line may be a title. That is the likelier reading unless it starts with a count.
            starts_with_a_count = entry.line.raw.lstrip()[:1].isdigit()
            cures.insert(len(cures) if starts_with_a_count else 0, _comment_out(entry.line))
        elif cures and entry.is_a_guess:
            cures.append(_comment_out(entry.line))
        elif not cures and entry.match.is_known and not editor.rules.allows(entry.card):
            cures = replacements_for(entry, editor)
        yield from cures


def cure_uncounted_line(finding: Finding, editor: DeckEditor) -> list[Cure]:
    """Offer to make a line a comment, or to count its cards. The deck's size decides the order."""
    if not finding.quotes:
        return []
    line = finding.quotes[0].line
    unread = next(unread for unread in editor.deck.unread if unread.line == line)
    comment = _comment_out(line)
    if entry := editor.entry_on(line):  # The line counts one card, and mentions more.
        plain = editor.replacement(entry, {entry.card: entry.copies})
        comment = plain._replace(summary=f"keep only {plain.summary}")
    cards = _uncounted_cards(unread, editor)
    if not cards:
        return [comment]
    edits = [*comment.edits, Edit(None, editor.lines_for(cards))]
    count = Cure(f"count {editor.describe(cards)}", edits, line)
    has_room = editor.deck.size + sum(cards.values()) <= editor.rules.format.size
    return [count, comment] if has_room else [comment, count]


def _comment_out(line: Line) -> Cure:
    return Cure("make it a comment", [Edit(line)], line)


def _possible_cards(entry: Entry, editor: DeckEditor) -> Iterator[Card]:
    """Yield the cards that a line may mean, the likeliest first."""
    match, rules, cards = entry.match, editor.rules, editor.rules.cards
    if match.matched_by is MatchedBy.NONE:
        for name in cards.suggestions(match.card.name):
            yield _likeliest_first(cards.named(name), entry, editor)[0]
    elif match.is_exact and not entry.line.parsed.doubt:
        # Only its legality is in doubt, so a print that is surely legal settles it.
        if not rules.allows(match.card) and (legal := rules.newest_legal_print(match.card.name)):
            yield editor.usual_print(legal)
    elif match.is_known:
        yield from _likeliest_first(match.cards, entry, editor)
        if match.mismatch and match.mismatch.actual:
            yield match.mismatch.actual


def _likeliest_first(cards: Sequence[Card], entry: Entry | None, editor: DeckEditor) -> list[Card]:
    """Return one print of each distinct card, with the likeliest first.

    Legal cards come first, and then those from the set that the line cites, or that the rest of its
    evolution line is from.
    """
    cited_sets = {entry.match.set} if entry and entry.match.set else set()
    for other in editor.deck.entries:
        is_related = (
            other.card.evolves_from == cards[0].name or other.card.name == cards[0].evolves_from
        )
        if is_related and other.match.is_exact:
            cited_sets.add(other.card.set)

    def likeliest_print(card: Card) -> Card:
        for reprint in editor.rules.cards.reprints(card):
            if reprint.set in cited_sets:
                return reprint
        return editor.usual_print(card)

    distinct: list[Card] = []
    for card in cards:
        if not any(map(card.same_card, distinct)):
            distinct.append(card)
    prints = map(likeliest_print, distinct)
    return sorted(
        prints, key=lambda card: (not editor.rules.allows(card), card.set not in cited_sets)
    )


def _uncounted_cards(unread: Unread, editor: DeckEditor) -> dict[Card, int]:
    """Return the cards that a line would add if it were counted."""
    if unread.match:
        card = _likeliest_card(unread.match, editor)
        return {card: unread.line.parsed.set_aside} if card else {}
    cards = editor.rules.cards
    found: dict[Card, int] = {}
    scanner = Scanner(cards)
    for text in unread.mentions:
        mentions = scanner.scan(text) or list(scanner.lookalikes(text))
        printed = [
            card
            for mention in mentions
            for code in mention.prints
            for card in cards.cards_with_print_code(code)
        ]
        named = next((mention.cards for mention in mentions if mention.cards), ())
        if printed:  # A name and its print are two mentions of one card.
            namesakes = [card for card in found if card.name == printed[0].name]
            found[printed[0]] = max([count_in_a_mention(text), *map(found.pop, namesakes)])
        elif named:
            found[_likeliest_first(named, None, editor)[0]] = count_in_a_mention(text)
    return found


def _likeliest_card(match: Match, editor: DeckEditor) -> Card | None:
    """Return the card that a match most likely means, or None if its name is like no card's."""
    if match.is_exact:
        return match.card
    choices: Sequence[Card] = match.cards
    if not match.is_known:
        names = editor.rules.cards.suggestions(match.card.name)
        choices = editor.rules.cards.named(names[0]) if names else ()
    return _likeliest_first(choices, None, editor)[0] if choices else None
