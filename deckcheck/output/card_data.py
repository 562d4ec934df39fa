"""The report of `db info` and `db update`."""

from deckcheck.output.json_document import document
from deckcheck.output.terminal import lines, wrapped
from deckcheck.support.text import counted, printable
from deckcheck.workspace.card_data import CardData


def as_text(data: CardData) -> str:
    newest, bundled = data.newest_set, data.source == "bundled"
    later = [each for each in data.missing_sets if each.released > newest.released]
    older = [each.code for each in data.missing_sets if each not in later]
    facts = {
        "Cards": "bundled with deckcheck" if bundled else "downloaded from TCGdex",
        "Store": printable(str(data.store)) + (" (not in use)" if bundled else ""),
        "As of": f"{data.as_of}, {counted(max(data.age_in_days, 0), 'day')} old",
        "Prints": f"{data.prints:,}, and {data.translated_names:,} names in other languages",
        "Newest": f"{newest.name} ({newest.code}, {newest.released})",
        "Lacks": ", ".join(f"{each.name} ({each.code})" for each in later)
        or "no later set that is known",
        "Also lacks": ", ".join(older),
    }
    return lines(
        f"{label:<12}{text}" if label == "Store" else wrapped(text, f"{label:<12}", " " * 12)
        for label, text in facts.items()
    )


def as_json(data: CardData, more: dict[str, object]) -> str:
    sets = {"newest_set": data.newest_set.code, "missing_sets": [s.code for s in data.missing_sets]}
    return document(data._asdict() | sets | more)
