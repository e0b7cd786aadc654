"""Split labels: from a published scheme, or from a user's own file."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from acegold.core import catalog
from acegold.core.records import Offsets
from acegold.errors import InputError, UsageError, check_choice

CUSTOM = "custom"
MAX_SPLIT_FILE_BYTES = 16 * 2**20

_SPLIT_ALIASES = {
    **{split: split for split in (*catalog.SPLITS, catalog.UNASSIGNED)},
    "training": "train",
    "development": "dev",
    "val": "dev",
    "valid": "dev",
    "validation": "dev",
    "testing": "test",
}
_DELIMITERS = ",;\t| "
_WORD = re.compile(rf'[^{_DELIMITERS}"\s]+')
# Published lists often give a path or a file name in place of the ID.
_DIRECTORY_OR_SUFFIX = re.compile(r"^.*[/\\]|\.sgm$|\.apf\.xml$")


@dataclass(frozen=True, slots=True)
class SplitAssignment:
    """The scheme chosen for each language, and the labels of a split file, if there is one."""

    schemes: Mapping[str, str]
    custom: Mapping[str, str]

    def get_splits(self, doc_id: str, language: str) -> tuple[str, dict[str, str]]:
        """A document's split in the chosen scheme, and in every scheme that lists it."""
        entry = catalog.load_catalog().get(doc_id)
        splits = dict(entry.splits) if entry else {}
        if self.custom.get(doc_id, catalog.UNASSIGNED) != catalog.UNASSIGNED:
            splits[CUSTOM] = self.custom[doc_id]
        return splits.get(self.schemes[language], catalog.UNASSIGNED), splits


def choose_split_assignment(
    languages: Collection[str], doc_ids: Iterable[str], scheme: str | None, file: Path | None
) -> SplitAssignment:
    """The user's scheme or file, or else each language's default scheme."""
    if scheme is not None and file is not None:
        raise UsageError("Give a split scheme or a split file, not both.")
    if file is not None:
        return SplitAssignment(dict.fromkeys(languages, CUSTOM), read_split_file(file, doc_ids))
    if scheme is not None:
        schemes = catalog.get_scheme_languages()
        choices = [name for name, language in schemes.items() if language in languages]
        check_choice(f"split scheme for {' or '.join(languages).title()}", scheme, choices)
    chosen = {name: scheme or catalog.LANGUAGES[name].default_scheme for name in languages}
    return SplitAssignment(chosen, {})


def read_split_file(path: Path, doc_ids: Iterable[str]) -> dict[str, str]:
    """The split of each document that a table lists.

    A row has an ID, which is one of `doc_ids` or a published one, and a split. The columns may
    come in any order and among others; a header cell `split` settles which holds the split.
    """
    source_ids = set(doc_ids)
    known_ids = {doc_id.casefold(): doc_id for doc_id in (*catalog.load_catalog(), *source_ids)}

    def find_doc_ids(cells: list[str]) -> set[str]:
        names = (_DIRECTORY_OR_SUFFIX.sub("", cell) for cell in cells)
        return {known_ids[name] for name in names if name in known_ids}

    def is_labelled(cells: list[str]) -> bool:
        return bool(find_doc_ids(cells) and _SPLIT_ALIASES.keys() & cells)

    lines = io.StringIO(_read_text(path).casefold(), newline="").readlines()
    tables = (_parse_rows(lines, delimiter, path) for delimiter in _DELIMITERS)
    rows = max(tables, key=lambda rows: sum(len(c) > 1 and bool(find_doc_ids(c)) for _, c in rows))
    labels: dict[str, str] = {}
    header = None
    # A table may contain other schemes' splits too, in columns of their own.
    split_columns = (_find_split_columns(cells) for _, cells in rows)
    known_columns = {index for columns in split_columns if len(columns) > 1 for index in columns}
    for (start, end), cells in rows:
        location = f"{path}, line {start + 1}"
        ids = find_doc_ids(cells)
        # A quoted cell may run over several lines, but not over lines that are rows themselves.
        unquoted = map(_WORD.findall, lines[start:end])
        if end - start > 1 and sum(map(is_labelled, unquoted)) > is_labelled(cells):
            raise InputError(f"{location}: a quotation mark is not closed, and hides later rows.")
        if cells[0].startswith("#"):
            continue
        if not ids and "split" in cells:
            header = _Header(len(cells), cells.index("split"), known_columns)
            continue
        if header is None:
            split_cells = [cell for cell in cells if cell and not find_doc_ids([cell])]
        else:
            split_cells = header.get_split_cells(cells, location)
        splits = {_SPLIT_ALIASES[cell] for cell in split_cells if cell in _SPLIT_ALIASES}
        if not ids and not splits and not labels:
            continue  # A title or a header.
        if len(ids) != 1:
            preview = ", ".join(repr(cell[:80]) for cell in cells[:4] if cell)
            raise InputError(f"{location}: expected the ID of one known document among {preview}.")
        doc_id = ids.pop()
        if len(splits) > 1:
            raise InputError(f"{location}: {doc_id} has several splits. Name one column `split`.")
        if split_cells and not splits:
            raise InputError(
                f"{location}: the split of {doc_id} is {split_cells[0][:80]!r}, "
                "not train, dev or test."
            )
        split = splits.pop() if splits else catalog.UNASSIGNED
        if labels.setdefault(doc_id, split) != split:
            raise InputError(f"{location}: {doc_id} is in {split}, but above in {labels[doc_id]}.")
    if all(labels.get(doc_id, catalog.UNASSIGNED) == catalog.UNASSIGNED for doc_id in source_ids):
        raise InputError(
            f"{path} gives a split to none of the source's documents. Expected a row for each, "
            "with its ID and train, dev or test."
        )
    return labels


@dataclass(frozen=True, slots=True)
class _Header:
    """A header row of `width` cells, which has `split` in `column`."""

    width: int
    column: int
    known_columns: set[int]

    def get_split_cells(self, cells: list[str], location: str) -> list[str]:
        """The row's cell under `split`, unless it is empty."""
        split_cells = [cell for cell in cells[self.column : self.column + 1] if cell]
        columns = _find_split_columns(cells)
        may_be_shifted = len(cells) < self.width and any(index < self.column for index in columns)
        if may_be_shifted or (not split_cells and columns - self.known_columns):
            raise InputError(
                f"{location}: the row has a split in column {min(columns) + 1} of {len(cells)}, "
                f"and the header has `split` in column {self.column + 1} of {self.width}. "
                "Align them, and write `unassigned` for a document that has no split."
            )
        return split_cells


def _find_split_columns(cells: list[str]) -> set[int]:
    return {column for column, cell in enumerate(cells) if cell in _SPLIT_ALIASES}


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_SPLIT_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read the split file {path}: {error.strerror}.") from error
    if len(data) > MAX_SPLIT_FILE_BYTES:
        raise InputError(f"{path} is larger than a split file may be (16 MiB).")
    if b"\0" in data:
        raise InputError(f"{path} is a workbook or UTF-16 text. Save it as CSV UTF-8.")
    # IDs and splits are ASCII, so a title or note in another encoding does no harm.
    return data.decode("utf-8-sig", "replace")


def _parse_rows(lines: list[str], delimiter: str, path: Path) -> list[tuple[Offsets, list[str]]]:
    """The rows that are not blank, each with the range of its lines."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = []
    start = 0
    try:
        for row in reader:
            rows.append(((start, reader.line_num), [cell.strip() for cell in row]))
            start = reader.line_num
    except csv.Error as error:
        raise InputError(f"{path}, line {start + 1}: {error}. Is a quotation mark open?") from error
    return [(line_range, cells) for line_range, cells in rows if any(cells)]
