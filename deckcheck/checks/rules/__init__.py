"""List the rules that `referee.py` runs. Each module holds a rule's code, explanation and check."""

from deckcheck.checks.finding import Check
from deckcheck.checks.rules import (
    balance,
    banned_card,
    card_limit,
    dead_card,
    deck_size,
    empty_format,
    energy_mismatch,
    evolution_line,
    exclusive_cards,
    few_basics,
    few_draw_cards,
    format_comment,
    many_types,
    missing_print,
    no_basic_pokemon,
    not_in_format,
    odds_requirement,
    print_mismatch,
    replaced_card,
    rule_box,
    second_list,
    single_type,
    too_many_copies,
    unknown_card,
    unreadable_line,
    unverified_card,
)
from deckcheck.support import DeckcheckError, did_you_mean

# These decide the verdict. The likeliest failures come first, since `verdict_in` stops at the
# first error.
LEGALITY = (
    deck_size.check,
    rule_box.check,
    not_in_format.check,
    banned_card.check,
    too_many_copies.check,
    no_basic_pokemon.check,
    card_limit.radiant,
    card_limit.ace_spec,
    card_limit.check,
    exclusive_cards.check,
    single_type.check,
    unknown_card.check,
    print_mismatch.check,
    unreadable_line.check,
    unverified_card.check,
    replaced_card.check,
)
# These never change the verdict.
NOTICES = (missing_print.check, empty_format.check, format_comment.check, second_list.check)
# This fails a deck that misses the config's required odds, though the deck may be legal.
REQUIRED_ODDS = odds_requirement.check
# A format chooses which of these it gives.
ADVICE = (
    few_basics.check,
    many_types.check,
    energy_mismatch.check,
    evolution_line.check,
    few_draw_cards.check,
    dead_card.check,
    balance.check,
)
RULES = {rule.code: rule for rule in (*LEGALITY, *NOTICES, REQUIRED_ODDS, *ADVICE)}


def rule_with_code(code: str) -> Check:
    """Return the rule that has this code. Raise `DeckcheckError` if there is none."""
    if code.lower() not in RULES:
        hint = did_you_mean(code, RULES, cutoff=55) or "`deckcheck explain` lists them"
        raise DeckcheckError(f"no finding has the code '{code}'; {hint}")
    return RULES[code.lower()]


def check_ignorable(code: str) -> str:
    """Return a code in its usual spelling. Raise `DeckcheckError` unless it may be ignored."""
    rule = rule_with_code(code)
    if rule.severity == "error":
        raise DeckcheckError(f"{code} is an error; only advice and warnings can be ignored")
    return rule.code
