"""Select one pair of files for each document, by language and annotation pass."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import replace
from dataclasses import dataclass
from pathlib import Path

from acegold.core import catalog
from acegold.errors import InputError, check_choice
from acegold.release.files import APF, SGM, ReleaseFile, list_files

_DOCID = re.compile(rb"""<document\s[^<>]*?\bDOCID\s*=\s*["']\s*([^"'<>]*?[^"'<>\s])\s*["']""")
_DOCTYPE = re.compile(r'<DOCTYPE\s+SOURCE="([^"]*)"', re.IGNORECASE)
_GENRES = {
    "broadcast conversation": "bc",
    "broadcast news": "bn",
    "telephone": "cts",
    "newswire": "nw",
    "usenet": "un",
    "weblog": "wl",
}
_SCRIPTS = {
    "english": re.compile("[A-Za-z]+"),
    "chinese": re.compile("[\u4e00-\u9fff]"),
    "arabic": re.compile("[\u0621-\u064a]+"),
}
_BATCH_BYTES = 1_000_000


@dataclass(frozen=True, slots=True)
class FilePair:
    """A document's files, not yet read. A missing file is damage, which the reader reports."""

    doc_id: str
    language: str
    genre: str | None
    annotation_pass: str | None
    sgm: ReleaseFile | None
    apf: ReleaseFile | None
    copies: tuple[ReleaseFile, ...] = ()

    @property
    def files(self) -> list[ReleaseFile]:
        """Both files, then any others that have the same document ID."""
        return [file for file in (self.sgm, self.apf, *self.copies) if file]


@dataclass(frozen=True, slots=True)
class Release:
    """The documents to read, by language and ID, and notes on the source's other documents."""

    pairs: tuple[FilePair, ...]
    pass_notes: tuple[str, ...]
    language_notes: tuple[str, ...]


def find_release(
    source: str | os.PathLike[str], language: str = "english", annotation_pass: str | None = None
) -> Release:
    """The documents of `language` (or of `all`) in an archive or directory.

    `annotation_pass` defaults to each language's final one.
    """
    check_choice("language", language, [*catalog.LANGUAGES, "all"])
    if annotation_pass is not None:
        annotation_pass = annotation_pass.lower()
        check_choice("pass", annotation_pass, catalog.PASSES)
    path = Path(source).expanduser()
    by_language = defaultdict(list)
    for pair in _pair_files(list_files(path)):
        by_language[pair.language].append(pair)
    if not by_language:
        raise InputError(
            f"{path} contains no ACE documents. Expected pairs of {SGM} and {APF} files, as in "
            "ace_2005_td_v7_LDC2006T06.tgz or any directory of it; an archive inside a directory "
            "or another archive is not opened. The corpus is licensed and comes from LDC: "
            "https://catalog.ldc.upenn.edu/LDC2006T06"
        )

    selected: list[FilePair] = []
    pass_notes: list[str] = []
    language_notes: list[str] = []
    for name, pairs in sorted(by_language.items()):
        if language in (name, "all"):
            pass_pairs = _select_pass(pairs, name, annotation_pass)
            selected += pass_pairs
            pass_notes += _describe_pass_selection(pairs, pass_pairs, name)
        else:
            language_notes.append(
                f"The source has {name.title()} documents: convert them with --language {name}, "
                "or --language all."
            )
    if not selected:
        message = f"{path} contains no {language.title()} documents."
        raise InputError(" ".join([message, *language_notes]))
    order = list(catalog.LANGUAGES)
    pairs = sorted(_merge_duplicates(selected), key=lambda p: (order.index(p.language), p.doc_id))
    return Release(tuple(pairs), tuple(pass_notes), tuple(language_notes))


def split_into_batches(
    pairs: Iterable[FilePair], size: int = _BATCH_BYTES
) -> list[tuple[FilePair, ...]]:
    """Batches of about `size` bytes of input, in order."""
    batches: list[list[FilePair]] = []
    remaining_bytes = 0
    for pair in pairs:
        if remaining_bytes <= 0:
            batches.append([])
            remaining_bytes = size
        batches[-1].append(pair)
        remaining_bytes -= sum(file.size for file in pair.files)
    return [tuple(batch) for batch in batches]


def _pair_files(files: Iterable[ReleaseFile]) -> Iterator[FilePair]:
    """Pair the files that share a directory and a name."""
    groups = defaultdict(list)
    for file in files:
        groups[file.directories, file.stem.casefold()].append(file)
    for (directories, _), group in groups.items():
        sgm, apf = (next((f for f in group if f.suffix == suffix), None) for suffix in (SGM, APF))
        copies = tuple(file for file in group if file is not sgm and file is not apf)
        doc_id = catalog.get_published_id(group[0].stem) or _read_declared_id(apf) or group[0].stem
        language, genre, annotation_pass = _parse_directory_names(directories)
        if entry := catalog.load_catalog().get(doc_id):
            language, genre = entry.language, genre or entry.genre
        elif not (language and genre):
            text = (sgm or group[0]).read().decode("utf-8", "replace")
            language, genre = language or _detect_language(text), genre or _detect_genre(text)
        yield FilePair(doc_id, language, genre, annotation_pass, sgm, apf, copies)


def _read_declared_id(apf: ReleaseFile | None) -> str | None:
    """The annotation file's own ID, which survives a change of the file's name."""
    match = _DOCID.search(apf.read()) if apf else None
    return match[1].decode("utf-8", "replace") if match else None


def _parse_directory_names(directories: Sequence[str]) -> tuple[str | None, str | None, str | None]:
    """Parse the innermost directories as `language/genre/pass`, any of which may be absent."""
    names = [directory.lower() for directory in directories[-3:]]
    annotation_pass, genre, language = [
        names.pop() if names and names[-1] in choices else None
        for choices in (catalog.PASSES, catalog.GENRES, catalog.LANGUAGES)
    ]
    return language, genre, annotation_pass


def _detect_language(text: str) -> str:
    """The language with the most words. Headers are in Latin letters, so skip them and tags."""
    body = re.sub("<[^<>]*>", " ", re.split("(?i)<BODY>|<TEXT>", text, maxsplit=1)[-1])
    return max(_SCRIPTS, key=lambda language: len(_SCRIPTS[language].findall(body)))


def _detect_genre(text: str) -> str | None:
    match = _DOCTYPE.search(text)
    return _GENRES.get(match[1].lower()) if match else None


def _select_pass(pairs: Sequence[FilePair], language: str, requested: str | None) -> list[FilePair]:
    """The pairs of one pass. Those outside any pass directory count as the final pass."""
    final = catalog.LANGUAGES[language].final_pass
    available_passes = {pair.annotation_pass or final for pair in pairs}
    selected_pass = requested or (min(available_passes) if len(available_passes) == 1 else final)
    if selected_pass not in available_passes:
        raise InputError(
            f"The source has no {selected_pass} pass for {language.title()}. "
            f"Choose one with --pass: {', '.join(sorted(available_passes))}."
        )
    labelled_ids = {pair.doc_id for pair in pairs if pair.annotation_pass == selected_pass}
    fallback_ids = {p.doc_id for p in pairs} - labelled_ids if selected_pass == final else set()
    return [
        pair
        for pair in pairs
        if pair.annotation_pass == selected_pass
        or (pair.annotation_pass is None and pair.doc_id in fallback_ids)
    ]


def _describe_pass_selection(
    pairs: Sequence[FilePair], selected: Sequence[FilePair], language: str
) -> Iterator[str]:
    final = catalog.LANGUAGES[language].final_pass
    pass_name = selected[0].annotation_pass or final
    if pass_name != final:
        yield f"{language.title()} was read from the {pass_name} pass. The final one is {final}."
    # The early passes have documents that the release's final pass never had.
    unread_ids = {pair.doc_id for pair in pairs} - {pair.doc_id for pair in selected}
    if pass_name == final:
        unread_ids &= catalog.load_catalog().keys()
    if unread_ids:
        yield (
            f"{len(unread_ids)} {language.title()} documents, such as {min(unread_ids)}, are in "
            f"other passes but not in {pass_name}, and were not read."
        )


def _merge_duplicates(pairs: Iterable[FilePair]) -> Iterator[FilePair]:
    """Merge the pairs that have one ID, for the reader to check that they agree."""
    by_id = defaultdict(list)
    for pair in pairs:
        by_id[pair.doc_id].append(pair)
    for duplicates in by_id.values():
        first, *others = sorted(duplicates, key=lambda pair: not (pair.sgm and pair.apf))
        yield replace(first, copies=(*first.copies, *(f for pair in others for f in pair.files)))
