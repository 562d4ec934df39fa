"""Run `deckcheck build`: have `building` make decks from a collection, and write their lists."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click

from deckcheck.building.builder import HALF_A_DECK, build
from deckcheck.building.collection_file import CollectionFile
from deckcheck.building.finals import BY_TURN, TRIAL_GAMES, Evenness
from deckcheck.building.proposal import Proposal, make_proposals
from deckcheck.building.wishes import add_kept_cards, wishes_for
from deckcheck.cards.card import Attack, Card
from deckcheck.cards.names import fold
from deckcheck.checks.energy_needs import describe_types
from deckcheck.cli.common import console, options
from deckcheck.cli.common.collection import collection_json, summarise_collection
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.paths import UserPath
from deckcheck.cli.common.terminal import (
    NO_BREAK_SPACE,
    join_lines,
    join_paragraphs,
    percent,
    wrapped,
)
from deckcheck.cli.common.verdicts import card_json, finding_json
from deckcheck.decklist.changes import CardChange
from deckcheck.decklist.deck import Deck
from deckcheck.decklist.writer import Style, Writer
from deckcheck.formats.rules import FormatOnDay
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.support import DeckcheckError, as_a_sentence, counted, listed, shortened
from deckcheck.support.outputs import Output
from deckcheck.validation.reading import LoadedDeck

_TOO_MUCH_FILLER = 4  # With this much Energy that only fills a deck, a half deck is suggested.
_DAMAGE_BY_SIGN = {"+": "{} or more", "-": "up to {}", "×": "a multiple of {}"}


@click.command("build")
@click.argument("collection_path", metavar="COLLECTION", type=options.INPUT_PATH)
@click.option(
    "--around",
    metavar="NAME|TYPE",
    multiple=True,
    help="Build the deck around a card that you own, such as Pikachu, or a type, such as Fire.  "
    "[default: the best deck that it can find]",
)
@click.option(
    "--keep",
    metavar="LIST",
    type=options.INPUT_PATH,
    help="Start from this list, complete or improve it, and show which cards to swap. Its cards "
    "count as owned.",
)
@options.integer_option(
    "--decks",
    "Make this many evenly matched decks, to play against each other.  [default: 1]",
    minimum=1,
    maximum=4,
    default=1,
)
@click.option(
    "-o",
    "--output",
    type=UserPath(path_type=Path),
    metavar="FILE|FOLDER",
    help="Write the list to this file. With several decks, a name with no extension is a folder, "
    "which gets a file for each.  [default: print the list]",
)
@options.overwrite
@options.pipeline_options()
@options.output_format()
def command(
    setup: options.Setup,
    collection_path: str,
    around: Sequence[str],
    keep: str | None,
    decks: int,
    output: Path | None,
    overwrite: bool,
    output_format: str,
) -> None:
    """Make a deck from the cards that you own.

    COLLECTION is a file with lines such as "4 Ultra Ball", or the export of a collection app. To
    type one in, use `deckcheck collection FILE --add`.

    The deck uses only your cards, except that you may have to buy basic Energy. Comments at the
    top of the list explain the choices. If you have few cards, --format half makes a deck of 30.

    \b
    Examples:
      deckcheck build my-cards.txt -o first-deck.txt
      deckcheck build my-cards.txt --decks 2 --format half -o family
    """
    if len(around) > 1:
        raise click.UsageError("give one --around; for several favourites, list them for --keep")
    inputs = [collection_path, keep] if keep else [collection_path]
    target = Output(output, "build", overwrite, inputs) if output else None
    if target:
        target.check()
    pipeline = setup.create_pipeline()
    collection_file = CollectionFile(pipeline, collection_path)
    kept_file = pipeline.opener.open(keep) if keep else None
    collection, kept_list = pipeline.load_with_same_cards(
        lambda: (
            collection_file.read(),
            pipeline.read_single_deck(kept_file) if kept_file else None,
        )
    )
    if output_format == "text":
        console.show_on_stderr(*summarise_collection(collection))
    kept, rules, owned, cited = None, pipeline.rules, collection.owned, collection.cited
    if kept_list:
        kept, rules = _require_certain_cards(kept_list), kept_list.rules_for_offers
        owned = add_kept_cards(owned, kept)
        cited = cited | {entry.card for entry in kept.entries if entry.match.number}
    wishes = wishes_for(around[0] if around else None, owned, rules, kept)
    try:
        with console.progress_bar("Trying the best decks") as progress:
            team, evenness = build(owned, rules, wishes, decks, progress)
    except DeckcheckError as error:
        message = str(error)
        if collection.unread:
            rows = counted(len(collection.unread), "row")
            message += f". First mend the {rows} that could not be counted"
        raise DeckcheckError(message) from error
    built = make_proposals(team, owned, cited, rules, kept)
    writer = Writer(pipeline.reader.resolver, Style.LIVE)
    comments = [_format_comments(proposal, rules) for proposal in built]
    texts = [
        join_paragraphs(comment, writer.write(proposal.deck, rules.format.size)) + "\n"
        for comment, proposal in zip(comments, built, strict=True)
    ]
    paths = _write_lists(target, built, texts) if target else []
    if output_format == "json":
        document = {
            **collection_json(collection),
            "decks": list(map(_proposal_json, built, texts)),
            "evenness": _evenness_json(evenness) if evenness else None,
        }
        console.write(document)
        return
    if output:
        console.show(*comments)
        console.show_on_stderr(f"Wrote {listed(map(str, paths))}")
    else:
        console.emit("\n".join(texts).rstrip("\n"))
    if evenness:
        console.show_on_stderr(_describe_evenness(evenness, built))
    if len(paths) == len(built):  # `play` needs each deck in a file of its own.
        console.show_on_stderr(_suggest_play_command(paths))


def _require_certain_cards(loaded: LoadedDeck) -> Deck:
    """Return the deck of `--keep`. Raise `DeckcheckError` if any line's card is not certain."""
    unsure_lines = [
        entry.line
        for entry in loaded.deck.entries
        if not entry.match.is_known
        or (entry.card.is_pokemon and not entry.match.surely(entry.card.same_card))
    ]
    unsure_lines += [unread.line for unread in loaded.deck.unread if unread.mentions]
    if unsure_lines:
        numbers = shortened(listed(str(line.number) for line in unsure_lines), 80)
        raise DeckcheckError(
            f"{loaded.label}: the card is not certain on line {numbers}; "
            "add its set and number, or see what `deckcheck validate` says"
        )
    return loaded.deck


def _write_lists(target: Output, built: Sequence[Proposal], texts: Sequence[str]) -> list[Path]:
    """Write the lists and return their paths. For several, a name with no suffix is a folder."""

    def add_stamp(text: str) -> bytes:
        """Put the stamp below the comments, so that the list beneath them pastes cleanly."""
        return text.replace("\n\n", f"\n# {target.stamp}\n\n", 1).encode()

    output = target.path
    is_new_folder = len(built) > 1 and not (output.suffix or output.exists())
    if not (output.is_dir() or is_new_folder):
        target.write(add_stamp("\n".join(texts)))
        return [output]
    paths = [output / _file_name(number, proposal) for number, proposal in enumerate(built, 1)]
    files = [target._replace(path=path) for path in paths]
    for file in files:
        file.check()
    output.mkdir(parents=True, exist_ok=True)
    for file, text in zip(files, texts, strict=True):
        file.write(add_stamp(text))
    return paths


def _file_name(number: int, proposal: Proposal) -> str:
    """Name a deck's file after its number and its main attacker, as in "1-charizard-ex.txt"."""
    words = map(fold, _main_attacker(proposal).name.split())
    name = re.sub(r"[^a-z0-9]+", "-", "-".join(words)).strip("-")
    return f"{number}-{name or 'deck'}.txt"


def _main_attacker(proposal: Proposal) -> Card:
    """Return the deck's main attacker, or its first card if it has no attacker."""
    return next(iter(proposal.attackers), proposal.deck.entries[0].card)


def _describe_evenness(evenness: Evenness, built: Sequence[Proposal]) -> str:
    """Say how many trial games the stronger deck won in the most one-sided pairing."""
    leader = f"deck {evenness.leader + 1} ({_main_attacker(built[evenness.leader]).name})"
    pair = "them" if len(built) == 2 else "the least even pair"
    wins = round((0.5 + evenness.lead) * evenness.games)
    return wrapped(f"In {evenness.games} games between {pair}, {leader} won {wins}.")


def _suggest_play_command(paths: Sequence[Path]) -> str:
    """Return a line with the command that plays the first deck, against the second if any."""
    mine, *others = (shlex.quote(path.as_posix()) for path in paths)
    versus = f" --vs {others[0]}" if others else ""
    return f"To play: deckcheck play {mine}{versus}"


def _format_comments(proposal: Proposal, rules: FormatOnDay) -> str:
    """Return the comments that explain a deck. They all go above it, so that it pastes cleanly."""
    title = f"# {_main_attacker(proposal).name}"
    if proposal.types:
        title += f": a {describe_types(proposal.types)} deck"
    rows = [title]
    if rules.format.name != "unlimited" and not rules.format.path:
        rows.append(f"# format: {rules.format.name}")
    rows.append("#")
    for sentence in _explain_deck(proposal, rules):
        rows.append(wrapped(sentence, "# ", "#   ").replace(NO_BREAK_SPACE, " "))
    return join_lines(rows)


def _explain_deck(proposal: Proposal, rules: FormatOnDay) -> Iterator[str]:
    """Yield sentences on a deck's attackers, its Trainers, its weak points and what to buy."""
    deck = proposal.deck
    for card, rating in proposal.attackers.items():
        attack = next((attack for attack in card.attacks if attack.name == rating.attack), None)
        about_attack = f"; {_describe_attack(attack)}" if attack else ""
        yield f"{card.name} has {card.hp} HP{about_attack}."
        if card is _main_attacker(proposal):
            rate = proposal.attack_rate
            yield (
                f"It attacked by turn {BY_TURN} in {percent(rate.estimate, 0)} of {TRIAL_GAMES} "
                f"trial games, so expect {percent(rate.low, 0)} to {percent(rate.high, 0)}."
            )
    mulligan = percent(mulligan_chance(deck.size, deck.starters), 0)
    yield f"With {deck.starters} Basic Pokémon, {mulligan} of hands are a mulligan."
    for role, cards in proposal.trainers.items():
        names = _list_with_counts(Counter(card.name for card in cards))
        yield f"What {role}: {names}." if role else f"Kept, though they are not rated: {names}."
    if proposal.barred:
        yield f"{rules.description} does not allow {listed(proposal.barred)}."
    if proposal.swaps is not None:
        yield from _describe_swaps(proposal.swaps)
        if proposal.effect_on_standard:
            yield as_a_sentence(proposal.effect_on_standard)
    if proposal.filler:
        yield f"The box has too few cards that fit, so {proposal.filler} more Energy fill the deck."
        if deck.size > HALF_A_DECK and proposal.filler >= _TOO_MUCH_FILLER:
            yield f"`--format half` makes decks of {HALF_A_DECK} cards, which suit a small box."
    for finding in proposal.advice:
        yield f"Still weak: {finding.summary}."
    if proposal.to_buy:
        yield f"To buy: {_list_with_counts(proposal.to_buy)}."
    if proposal.would_help:
        wanted = {card.name: copies for card, copies in proposal.would_help.items()}
        yield f"These cheap cards would help most: {_list_with_counts(wanted)}."


def _describe_swaps(swaps: Sequence[CardChange]) -> Iterator[str]:
    """Yield sentences that say which cards to take out of the `--keep` deck and which to put in."""
    cuts = {swap.label: swap.old - swap.new for swap in swaps if swap.old > swap.new}
    added = {swap.label: swap.new - swap.old for swap in swaps if swap.new > swap.old}
    if cuts:
        yield f"Take out {_list_with_counts(cuts)}."
    yield f"Put in {_list_with_counts(added)}." if added else "Nothing in the box improves it."


def _describe_attack(attack: Attack) -> str:
    """Return words such as "Ember does 30 for 2 Energy, with an effect"."""
    sign = attack.damage[-1:]
    if attack.damage:
        damage = _DAMAGE_BY_SIGN.get(sign, "{}").format(attack.base_damage)
        text = f"{attack.name} does {damage} for {len(attack.cost)} Energy"
    else:
        text = f"{attack.name} costs {len(attack.cost)} Energy"
    if attack.effect and sign not in _DAMAGE_BY_SIGN:
        text += ", with an effect"
    return text


def _list_with_counts(copies: Mapping[str, int]) -> str:
    """Return "2 Switch and 1 Potion", with no-break spaces that keep each item on one line."""
    return listed(f"{count} {name}".replace(" ", NO_BREAK_SPACE) for name, count in copies.items())


def _proposal_json(proposal: Proposal, text: str) -> Json:
    """Return a built deck for JSON. `text` is its list, with the comments."""
    rate, swaps = proposal.attack_rate, None
    if proposal.swaps is not None:
        swaps = [card_json(swap.match) | {"change": swap.new - swap.old} for swap in proposal.swaps]
    return {
        "list": text,
        "main_attacker": _main_attacker(proposal).name,
        "attack_rate": rate.estimate,
        "attack_rate_interval": [round(rate.low, 6), round(rate.high, 6)],
        "to_buy": [{"name": name, "count": count} for name, count in proposal.to_buy.items()],
        "would_help": [
            {"name": card.name, "count": count} for card, count in proposal.would_help.items()
        ],
        "swaps": swaps,
        "advice": list(map(finding_json, proposal.advice)),
    }


def _evenness_json(evenness: Evenness) -> Json:
    """Return the stronger deck's number and win rate in the most one-sided pairing, for JSON."""
    win_rate = round(0.5 + evenness.lead, 6)
    return {"leader": evenness.leader + 1, "win_rate": win_rate, "games": evenness.games}
