"""deckcheck build"""

import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click

from deckcheck.building.builder import HALF_A_DECK, build
from deckcheck.building.collection_file import CollectionFile
from deckcheck.building.finals import BY_TURN, OPENINGS, Evenness
from deckcheck.building.proposal import Proposal, proposals
from deckcheck.building.wishes import wishes_for, with_the_kept_cards
from deckcheck.cards.card import Attack, Card
from deckcheck.cards.names import fold
from deckcheck.checks.energy_needs import named
from deckcheck.cli.common import console, options
from deckcheck.cli.common.collection import collection_json, collection_text
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.paths import UserPath
from deckcheck.cli.common.terminal import lines, paragraphs, percent, wrapped
from deckcheck.cli.common.verdicts import card_json, finding_json
from deckcheck.decklist.deck import Deck
from deckcheck.decklist.writer import Style, Writer
from deckcheck.formats.rules import FormatOnDay
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.support import DeckcheckError, as_a_sentence, counted, listed, shortened
from deckcheck.support.outputs import Output
from deckcheck.validation.reading import LoadedDeck

_NO_BREAK = "\N{NO-BREAK SPACE}"
_TOO_MUCH_FILLER = 4
_DAMAGE = {"+": "{} or more", "-": "up to {}", "×": "a multiple of {}"}


@click.command("build")
@click.argument("box", metavar="COLLECTION", type=options.LIST)
@click.option(
    "--around", metavar="NAME|TYPE", multiple=True, help="Build on a favourite card, or a type."
)
@click.option(
    "--keep",
    metavar="LIST",
    type=options.LIST,
    help="Complete or improve this deck, and show the swaps.",
)
@options.number("--decks", "Make this many even decks from the one box.  [default: 1]", 1, 4, 1)
@click.option(
    "-o",
    "--output",
    type=UserPath(path_type=Path),
    metavar="FILE|FOLDER",
    help="Write the list here. A folder gets a file for each deck.  [default: print it]",
)
@options.overwrite
@options.pipeline_options()
@options.output_format()
def command(
    setup: options.Setup,
    box: str,
    around: Sequence[str],
    keep: str | None,
    decks: int,
    output: Path | None,
    overwrite: bool,
    output_format: str,
) -> None:
    """Make a first deck from the cards that you own.

    COLLECTION is a typed list, or a tracker's export. Only basic Energy may have to be bought.

    \b
    Examples:
      deckcheck build my-cards.txt -o my-deck.txt
      deckcheck build my-cards.csv --around Pikachu
      deckcheck build my-cards.csv --around Fire
      deckcheck build my-cards.csv --keep battle-deck.txt
      deckcheck build my-cards.csv --decks 2 -o family
    """
    if len(around) > 1:
        raise click.UsageError("give one --around; for several favourites, list them for --keep")
    target = Output(output, "build", overwrite, [box, keep or box]) if output else None
    if target:
        target.check()
    pipeline = setup.pipeline()
    file, kept_files = CollectionFile(pipeline, box), [pipeline.opener.open(keep)] if keep else []
    collection, loaded = pipeline.on_the_same_cards(
        lambda: (file.read(), list(map(pipeline.only_deck, kept_files)))
    )
    if output_format == "text":
        console.hint(*collection_text(collection))
    kept, rules = (
        (_known(loaded[0]), loaded[0].rules_for_offers) if loaded else (None, pipeline.rules)
    )
    owned = with_the_kept_cards(collection.owned, kept) if kept else collection.owned
    wishes = wishes_for(next(iter(around), None), owned, rules, kept)
    try:
        with console.progress_bar("Trying the best decks") as progress:
            team, evenness = build(owned, rules, wishes, decks, progress)
    except DeckcheckError as error:
        rows = counted(len(collection.unread), "row")
        cause = f". First mend the {rows} that could not be counted" * bool(collection.unread)
        raise DeckcheckError(f"{error}{cause}") from error
    cited = collection.cited | {e.card for e in (kept.entries if kept else ()) if e.match.number}
    made = proposals(team, owned, cited, rules, kept)
    writer = Writer(pipeline.reader.resolver, Style.LIVE)
    texts = [
        paragraphs(_comments(each, rules), writer.write(each.deck, rules.format.size)) + "\n"
        for each in made
    ]
    paths = _write(target, made, texts) if target else []
    if output_format == "json":
        more = {"decks": list(map(as_json, made, texts)), "evenness": _evenness_json(evenness)}
        console.write(collection_json(collection) | more)
        return
    if output:
        console.show(*(_comments(each, rules) for each in made))
        console.hint(f"Wrote {listed(map(str, paths))}")
    else:
        console.emit("\n".join(texts).rstrip("\n"))
    console.hint(*_how_even(evenness, made), *_how_to_play(paths, len(made)))


def _write(target: Output, made: Sequence[Proposal], texts: Sequence[str]) -> list[Path]:
    """Write the lists and return their paths. For several, a name with no suffix is a folder."""

    def stamped(text: str) -> bytes:
        """Put the stamp below the comments, so that the list beneath them pastes cleanly."""
        return text.replace("\n\n", f"\n# {target.stamp}\n\n", 1).encode()

    output = target.path
    is_a_folder = output.is_dir() or (len(made) > 1 and not (output.suffix or output.exists()))
    if not is_a_folder:
        target.write(stamped("\n".join(texts)))
        return [output]
    names = (
        re.sub(r"[^a-z0-9]+", "-", "-".join(map(fold, _star(each).name.split()))).strip("-")
        for each in made
    )
    paths = [output / f"{number}-{name or 'deck'}.txt" for number, name in enumerate(names, 1)]
    files = [target._replace(path=path) for path in paths]
    for file in files:
        file.check()
    output.mkdir(parents=True, exist_ok=True)
    for file, text in zip(files, texts, strict=True):
        file.write(stamped(text))
    return paths


def _how_even(evenness: Evenness | None, made: Sequence[Proposal]) -> list[str]:
    if not evenness:
        return []
    leader = f"deck {evenness.leader + 1} ({_star(made[evenness.leader]).name})"
    match = "them" if len(made) == 2 else "the least even pair"
    wins = round((0.5 + evenness.lead) * evenness.games)
    return [wrapped(f"In {evenness.games} games between {match}, {leader} won {wins}.")]


def _how_to_play(paths: Sequence[Path], decks: int) -> list[str]:
    if len(paths) != decks:
        return []
    mine, *others = (shlex.quote(path.as_posix()) for path in paths)
    return [f"To play: deckcheck play {mine}" + (f" --vs {others[0]}" if others else "")]


def _evenness_json(evenness: Evenness | None) -> Json | None:
    if not evenness:
        return None
    rate = round(0.5 + evenness.lead, 6)
    return {"leader": evenness.leader + 1, "win_rate": rate, "games": evenness.games}


def _star(proposal: Proposal) -> Card:
    return next(iter(proposal.attackers), proposal.deck.entries[0].card)


def _known(loaded: LoadedDeck) -> Deck:
    unsure = [
        entry.line
        for entry in loaded.deck.entries
        if not entry.match.is_known
        or (entry.card.is_pokemon and not entry.match.surely(entry.card.same_card))
    ]
    unsure += [each.line for each in loaded.deck.unread if each.mentions]
    if unsure:
        numbers = shortened(listed(str(line.number) for line in unsure), 80)
        raise DeckcheckError(
            f"{loaded.label}: the card is not certain on line {numbers}; "
            "add its set and number, or see what `deckcheck validate` says"
        )
    return loaded.deck


def _comments(proposal: Proposal, rules: FormatOnDay) -> str:
    """All above the cards, so that the list below pastes cleanly."""
    star = _star(proposal)
    title = f"# {star.name}: a {named(proposal.types)} deck" if proposal.types else f"# {star.name}"
    is_built_in = rules.format.name != "unlimited" and not rules.format.path
    reasons = lines(wrapped(each, "# ", "#   ") for each in _reasons(proposal, rules))
    heading = [title, f"# format: {rules.format.name}" * is_built_in, "#"]
    return lines([*heading, reasons.replace(_NO_BREAK, " ")])


def _reasons(proposal: Proposal, rules: FormatOnDay) -> Iterator[str]:
    deck = proposal.deck
    for card, rating in proposal.attackers.items():
        attacks = [_in_words(each) for each in card.attacks if each.name == rating.attack]
        yield "; ".join([f"{card.name} has {card.hp} HP", *attacks[:1]]) + "."
        if card is _star(proposal):
            rate = proposal.attack_rate
            yield (
                f"It attacked by turn {BY_TURN} in {percent(rate.estimate, 0)} of {OPENINGS} trial "
                f"games, so expect {percent(rate.low, 0)} to {percent(rate.high, 0)}."
            )
    mulligan = percent(mulligan_chance(deck.size, deck.starters), 0)
    yield f"With {deck.starters} Basic Pokémon, {mulligan} of hands are a mulligan."
    for role, cards in proposal.trainers.items():
        names = _with_counts(Counter(card.name for card in cards))
        yield f"What {role}: {names}." if role else f"Kept, though they are not rated: {names}."
    if proposal.barred:
        yield f"{rules.description} does not allow {listed(proposal.barred)}."
    if proposal.swaps is not None:
        cuts = {each.label: each.old - each.new for each in proposal.swaps if each.old > each.new}
        added = {each.label: each.new - each.old for each in proposal.swaps if each.new > each.old}
        yield from [f"Take out {_with_counts(cuts)}."] if cuts else []
        yield f"Put in {_with_counts(added)}." if added else "Nothing in the box improves it."
        if proposal.effect_on_standard:
            yield as_a_sentence(proposal.effect_on_standard)
    if proposal.filler:
        yield f"The box has too few cards that fit, so {proposal.filler} more Energy fill the deck."
        if deck.size > HALF_A_DECK and proposal.filler >= _TOO_MUCH_FILLER:
            yield f"`--format half` makes decks of {HALF_A_DECK} cards, which suit a small box."
    for finding in proposal.advice:
        yield f"Still weak: {finding.summary}."
    if proposal.to_buy:
        yield f"To buy: {_with_counts(proposal.to_buy)}."
    if proposal.would_help:
        wanted = {card.name: copies for card, copies in proposal.would_help.items()}
        yield f"These cheap cards would help most: {_with_counts(wanted)}."


def _in_words(attack: Attack) -> str:
    does = _DAMAGE.get(attack.damage[-1:], "{}").format(attack.base_damage)
    does = f"does {does} for" if attack.damage else "costs"
    has_more = attack.effect and attack.damage[-1:] not in _DAMAGE
    return f"{attack.name} {does} {len(attack.cost)} Energy" + ", with an effect" * bool(has_more)


def _with_counts(copies: Mapping[str, int]) -> str:
    return listed(f"{count} {name}".replace(" ", _NO_BREAK) for name, count in copies.items())


def as_json(proposal: Proposal, text: str) -> Json:
    swaps = proposal.swaps
    return {
        "list": text,
        "main_attacker": _star(proposal).name,
        "attack_rate": proposal.attack_rate.estimate,
        "attack_rate_interval": [
            round(proposal.attack_rate.low, 6),
            round(proposal.attack_rate.high, 6),
        ],
        "to_buy": [{"name": name, "count": count} for name, count in proposal.to_buy.items()],
        "would_help": [{"name": c.name, "count": n} for c, n in proposal.would_help.items()],
        "swaps": swaps and [card_json(s.match) | {"change": s.new - s.old} for s in swaps],
        "advice": list(map(finding_json, proposal.advice)),
    }
