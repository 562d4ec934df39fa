"""A list made ready to play, with an account of what the game will not model."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from deckcheck.analysis.caveats import Caveats, broken_rules, names_read_by_print
from deckcheck.analysis.openings import opening_of
from deckcheck.analysis.session import Submission
from deckcheck.cards.card import Card, Kind
from deckcheck.cards.names import lookup_key, spelt_like
from deckcheck.decklist.deck import Entry, MatchedBy
from deckcheck.game.library import make_piece
from deckcheck.game.pieces import Move, Piece
from deckcheck.game.pilot.plan import Plan
from deckcheck.game.trials import Side
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.text import listed, nearest, shortened


class Lineup(NamedTuple):
    submission: Submission
    side: Side
    unmodelled: Sequence[str]  # Trainers, Special Energy, and Pokémon for their Abilities.
    simplified_attacks: Sequence[str]
    caveats: Caveats


def line_up(submission: Submission, goal: str | None = None, *, effects: bool = True) -> Lineup:
    entries = submission.deck.entries
    _refuse_cards_without_numbers(submission)
    opening_of(submission)  # Refuses a list that cannot start a game.

    @cache
    def piece_for(card: Card) -> Piece:
        return make_piece(card, submission.rules.cards, with_effects=effects)

    deck = [piece_for(card) for card in submission.deck.cards()]
    pieces = list(dict.fromkeys(deck))
    plan = Plan(deck, goal and _pokemon_named(goal, pieces))
    attacks = (f"{p.name}'s {m.attack.name}" for p in pieces for m in p.moves if _is_simplified(m))
    guessed = dict.fromkeys(str(entry.card) for entry in entries if _is_a_guess(entry))
    notes = [f"With no print to go by, it plays {listed(guessed)}."] if guessed else []
    notes += [f"{each}." for each in names_read_by_print(entries)]
    if plan.aim[plan.attacker] is None:
        notes.append(f"The deck's Energy pays for no attack of {plan.attacker}.")
    return Lineup(
        submission,
        Side(submission.label, deck, plan),
        list(dict.fromkeys(piece.name for piece in pieces if piece.unmodelled)),
        list(dict.fromkeys(attacks)),
        Caveats(broken_rules(submission), notes),
    )


def _refuse_cards_without_numbers(submission: Submission) -> None:
    entries = submission.deck.entries
    if unknown := [
        entry.card.name for entry in entries if entry.match.matched_by is MatchedBy.NONE
    ]:
        raise DeckcheckError(
            f"{submission.label}: cannot play unknown cards ({shortened(listed(unknown), 300)}); "
            "`deckcheck validate` suggests how to mend them"
        )
    if blank := [
        e.card.name
        for e in entries
        if e.card.is_pokemon and (not e.card.hp or e.card.kind is Kind.SOME_POKEMON)
    ]:
        raise DeckcheckError(
            f"{submission.label}: the card data has no stage, HP or attacks for "
            f"{shortened(listed(dict.fromkeys(blank)), 300)}; "
            f"{submission.rules.cards.how_to_get_more}"
        )


def _pokemon_named(typed: str, pieces: Sequence[Piece]) -> str:
    names = [piece.name for piece in pieces if piece.card.is_pokemon]
    if alike := [name for name in names if lookup_key(name) == lookup_key(typed)]:
        return min(spelt_like(typed, alike))
    closest = nearest(typed, names, cutoff=0, limit=1)[0]
    raise DeckcheckError(f"the deck has no Pokémon named '{typed}'; the nearest is {closest}")


def _is_a_guess(entry: Entry) -> bool:
    return entry.card.is_pokemon and entry.match.matched_by is MatchedBy.NAME


def _is_simplified(move: Move) -> bool:
    """The card data has no rules text, but these attacks cannot be all that they seem."""
    attack = move.attack
    does_nothing = not (attack.damage or attack.inflicts or attack.inflicts_on_heads or move.effect)
    return does_nothing or not (attack.damage or "0").isdigit()
