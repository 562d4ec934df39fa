"""The sources that paths name: files, the lists in folders, and the config's paths."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from deckcheck.decklist.lines import parse_line
from deckcheck.sources.files import STDIN, Input
from deckcheck.support import DeckcheckError
from deckcheck.support.files import relative_path
from deckcheck.tables.cells import holds_a_list
from deckcheck.validation.config import FILE_NAMES
from deckcheck.validation.reading import Workspace

LIST_SUFFIXES = (".txt", ".csv")
_NOT_TEXT = (
    r"(?i)\.(doc|od[stp]|rtf|pages|xlsb?|numbers|pptx?|eml|msg|mht(ml)?|rar|7z|tar|t?gz"
    r"|png|jpe?g|jfif|hei[cf]|avif|webp|gif|bmp|tiff?|url|webloc|lnk|gdoc|gsheet)$"
)
_OF_A_REPOSITORY = r"(?:(?:requirements|constraints)[\w.-]*|licen[cs]e|cmakelists|robots)\.txt"
_WEB_PAGE_SUFFIXES = (".html", ".htm")


def find_sources(
    paths: Sequence[str],
    workspace: Workspace,
    include: Sequence[str] = (),
    *,
    force_exclude: bool = False,
) -> list[Input]:
    """With no paths, those of the config. A hook that names the config gets them too."""
    config = workspace.config
    if force_exclude and paths:
        lists = [path for path in paths if Path(path).name not in FILE_NAMES]
        kept = [path for path in lists if not config.excludes(Path(path))]
        configured = config.targets() if len(lists) < len(paths) else []
        # A config with no `paths` takes in the likes of requirements.txt too.
        found = find_sources(configured, workspace) if configured else []
        others = [
            relative_path(each.name)
            for each in found
            if not each.skipped and _has_cards(workspace.opened(each))
        ]
        if not (paths := [*kept, *others]):
            return []
    targets = paths or config.targets()
    if not targets:
        raise DeckcheckError("no list to check: name a file or a folder, or - for standard input")
    sources: dict[str, Input] = {}
    for target in targets:
        is_folder = target != STDIN and os.path.isdir(target)
        for source in _in_folder(target, workspace, include) if is_folder else [Input(target)]:
            name = source.name if paths else relative_path(source.name)
            if (key := os.path.normpath(name)) not in sources or sources[key].skipped:
                sources[key] = source if paths else source._replace(name=name)
    return list(sources.values())


def _has_cards(parts: Sequence[Input]) -> bool:
    texts = (each.text or "" for each in parts)
    return any(each.part for each in parts) or any(
        parse_line(line).copies for text in texts for line in text.replace(",", " ").splitlines()
    )


def _in_folder(folder: str, workspace: Workspace, include: Sequence[str]) -> list[Input]:
    found, config = list(_walk(folder)), workspace.config
    if config.exclude and not config.excludes(Path(folder)):
        found = [each for each in found if not config.excludes(Path(each.name))]
    sources = []
    for source in found:
        name = source.name.lower()
        is_included = any(PurePath(name).match(glob.lower()) for glob in include if glob.strip("."))
        is_a_list = name.endswith(LIST_SUFFIXES) and not re.fullmatch(
            _OF_A_REPOSITORY, os.path.basename(name)
        )
        if is_a_list or is_included or source.problem.startswith("cannot"):
            sources.append(source)
        elif not source.problem and (reason := _why_it_matters(source, workspace)):
            sources.append(source._replace(skipped=reason))
    if all(source.skipped for source in sources):
        sources.append(Input(folder, problem="no .txt or .csv file in this folder"))
    return sources


def _why_it_matters(source: Input, workspace: Workspace) -> str:
    """For a file that a folder does not check, if it holds a list or may."""
    suffix = Path(source.name).suffix
    if re.search(_NOT_TEXT, suffix):
        return "may hold a list, but is not text; ask for the list as text"
    if suffix.lower() in _WEB_PAGE_SUFFIXES:
        return "may hold a list, but is a web page; ask for the list as text"
    is_an_archive = suffix.lower() in (".zip", ".xlsx", ".xlsm", ".docx", ".pdf")
    if is_an_archive or any(
        each.part or holds_a_list(each.text or "") for each in workspace.opened(source)
    ):
        glob = f"*{suffix}" if suffix not in ("", *LIST_SUFFIXES) else Path(source.name).name
        return f"{'may hold' if is_an_archive else 'holds'} a list; `--include '{glob}'` checks it"
    return ""


def _walk(folder: str) -> Iterator[Input]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield Input(folder, problem=f"cannot read it: {error.strerror}")
        return
    for entry in entries:
        if entry.name.startswith((".", "~$")):  # Hidden files, and Office's lock files.
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(entry.path)
        else:
            problem = "" if os.path.isfile(entry) else "not an ordinary file"
            yield Input(os.path.normpath(entry.path), problem=problem)
