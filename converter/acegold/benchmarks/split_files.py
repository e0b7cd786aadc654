"""The train, dev and test files that `prepare` and `export` write, and their summary."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

import msgspec

from acegold.core import selection
from acegold.core.records import Line, Omission, Record
from acegold.core.selection import ANNOTATION_KINDS, Omissions, SelectedSentence
from acegold.errors import Damage
from acegold.util.text_table import Cell, format_table

# The IDs of each file's documents, in order, by the file's path in the output directory.
type FileLists = Mapping[str, Sequence[str]]
type FileCounts = Mapping[str, Mapping[str, int]]

COUNT_NAMES = ("documents", "sentences", "tokens", *(f"{kind}s" for kind in ANNOTATION_KINDS[1:]))
_MAX_SHOWN_UNASSIGNED = 5


class DocumentPart(Record, frozen=True):
    """One document's part of a file, with its counts by `COUNT_NAMES` and its omissions.

    `stops` are the omissions at which the original script would crash. `notes` are for the user,
    and hold no corpus text.
    """

    doc_id: str
    data: bytes
    counts: Mapping[str, int]
    left_out: Mapping[tuple[str, str], int]
    stops: tuple[Omission, ...] = ()
    notes: tuple[str, ...] = ()


def build_part(
    doc_id: str,
    lines: Iterable[Line],
    sentences: Sequence[SelectedSentence],
    omissions: Omissions,
    stops: Collection[str] = (),
) -> DocumentPart:
    """`lines` are `sentences` as written. `stops` are the causes that crash the original."""
    counts = {
        "documents": 1,
        "sentences": len(sentences),
        "tokens": sum(len(sentence.tokens) for sentence in sentences),
        f"{selection.MENTION}s": sum(len(sentence.mentions) for sentence in sentences),
        f"{selection.RELATION}s": sum(len(sentence.relations) for sentence in sentences),
        f"{selection.EVENT}s": sum(len(sentence.events) for sentence in sentences),
        f"{selection.ARGUMENT}s": sum(len(e.arguments) for s in sentences for e in s.events),
    }
    left_out = Counter((omission.kind, omission.cause) for omission in omissions.values())
    relations = (selected.relation for sentence in sentences for selected in sentence.relations)
    pair_length = len(selection.RELATION_ARGUMENT_ROLES)
    if time_count := sum(len(relation.arguments) - pair_length for relation in relations):
        left_out["time argument", "the format's relations have two arguments"] = time_count
    stopping = tuple(omission for omission in omissions.values() if omission.cause in stops)
    return DocumentPart(doc_id, b"".join(map(encode_line, lines)), counts, left_out, stopping)


def encode_line(line: Line) -> bytes:
    """A line as `json.dumps` writes it, which is how every tool does: spaced, and in ASCII."""
    data = msgspec.json.encode(line)
    if data.isascii() and b"\x7f" not in data:  # msgspec is faster, but escapes fewer characters.
        return msgspec.json.format(data, indent=0) + b"\n"
    return json.dumps(line).encode() + b"\n"


@dataclass(frozen=True, slots=True)
class Summary:
    """What `prepare` or `export` wrote. As a string, it is the text that the command prints.

    `counts` has, for each file, the number of `documents`, `sentences`, `tokens`, `mentions`,
    `relation mentions`, `event mentions` and `event arguments`. `left_out` counts by kind and
    cause, within the documents that were written. `stops` are the omissions at which the original
    script would crash. `unassigned` has the IDs of the documents that are in no file, and `damage`
    says why listed ones were skipped. `benchmark` is the name of the published benchmark that the
    files are, or None if they are not known to be one.
    """

    out: Path
    counts: FileCounts
    left_out: Mapping[tuple[str, str], int]
    totals: Mapping[str, int]
    stops: tuple[Omission, ...]
    notes: tuple[str, ...]
    scheme: str | None = None
    unassigned: tuple[str, ...] = ()
    damage: tuple[Damage, ...] = ()
    benchmark: str | None = None

    def __str__(self) -> str:
        stops_title = "The original script would have stopped at each of these, which are left out:"
        paragraphs = (
            self._format_files(),
            self._format_left_out(),
            _format_list(stops_title, self.stops),
            _format_list("These listed documents were skipped:", self.damage),
            self._format_unassigned(),
            self.notes,
        )
        return "\n\n".join(filter(None, map("\n".join, paragraphs)))

    def _format_files(self) -> Iterator[str]:
        yield f"Wrote {self.out}" + (f", split by the scheme {self.scheme}" if self.scheme else "")
        rows: list[list[Cell]] = [[name, *row.values()] for name, row in self.counts.items()]
        yield format_table([["", *COUNT_NAMES], *rows])

    def _format_left_out(self) -> Iterator[str]:
        if self.left_out:
            yield "Left out of these files (the gold tables keep all of it):"
        for kind in dict.fromkeys([*ANNOTATION_KINDS, *(kind for kind, _ in self.left_out)]):
            causes = Counter({cause: n for (k, cause), n in self.left_out.items() if k == kind})
            if omitted_count := causes.total():
                total = omitted_count + self.totals.get(f"{kind}s", 0)
                suffix = f" of {total:,}" if kind in ANNOTATION_KINDS else ""
                yield f"  {kind}s: {omitted_count:,}{suffix}"
                yield from (f"  {count:>9,}  {cause}" for cause, count in causes.most_common())

    def _format_unassigned(self) -> Iterator[str]:
        if self.unassigned:
            shown = ", ".join(self.unassigned[:_MAX_SHOWN_UNASSIGNED])
            more = ", ..." if len(self.unassigned) > _MAX_SHOWN_UNASSIGNED else ""
            yield f"Unassigned documents, in no file: {len(self.unassigned):,} ({shown}{more})"


def _format_list(title: str, items: Sequence[object]) -> list[str]:
    return [title, *(f"  {item}" for item in items)] if items else []


def write_files(
    staging_directory: Path, out: Path, file_lists: FileLists, parts: Iterable[DocumentPart]
) -> Summary:
    """Write each file into `staging_directory`, skipping documents that have no part.

    Parts arrive in any order, so they are spooled to disk and then copied in list order.
    """
    spool_index: dict[str, tuple[int, int, Mapping[str, int]]] = {}
    left_out: Counter[tuple[str, str]] = Counter()
    totals: Counter[str] = Counter(dict.fromkeys(COUNT_NAMES, 0))
    stops: dict[str, tuple[Omission, ...]] = {}
    notes: list[str] = []
    counts = {name: Counter(dict.fromkeys(COUNT_NAMES, 0)) for name in file_lists}
    with TemporaryFile(dir=staging_directory) as spool:
        for part in parts:
            spool_index[part.doc_id] = spool.tell(), spool.write(part.data), part.counts
            left_out.update(part.left_out)
            totals.update(part.counts)
            stops[part.doc_id] = part.stops
            notes += part.notes
        for name, doc_ids in file_lists.items():
            (staging_directory / name).parent.mkdir(exist_ok=True)
            with (staging_directory / name).open("wb") as file:
                for start, size, part_counts in filter(None, map(spool_index.get, doc_ids)):
                    spool.seek(start)
                    file.write(spool.read(size))
                    counts[name].update(part_counts)
    file_counts = {name: dict(part_counts) for name, part_counts in counts.items()}
    sorted_stops = tuple(stop for doc_id in sorted(stops) for stop in stops[doc_id])
    return Summary(
        out, file_counts, dict(left_out), dict(totals), sorted_stops, tuple(sorted(notes))
    )
