"""The result of `convert`, and the summary that its command prints."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path

from acegold.core import catalog
from acegold.errors import Damage
from acegold.gold.manifest import Manifest
from acegold.util.text_table import Cell, format_table


@dataclass(frozen=True, slots=True)
class Conversion:
    """Where the gold folder is, its manifest, and what else the user should know."""

    out: Path
    manifest: Manifest
    notes: tuple[str, ...]

    def __str__(self) -> str:
        manifest, formats = self.manifest, " and ".join(self.manifest.settings["formats"])
        paragraphs = [
            _format_row_counts(manifest),
            *starmap(_format_published_counts, manifest.published_counts.items()),
            "\n".join([*_iter_notes(manifest), *self.notes]),
        ]
        files = f"{len(manifest.rows)} tables as {formats}, and manifest.json"
        return "\n\n".join(paragraphs) + f"\nWrote {files}, to {self.out}"


def _format_row_counts(manifest: Manifest) -> str:
    splits = {name: rows for name, rows in manifest.rows_by_split.items() if rows["documents"]}
    lines: list[list[Cell]] = [["table", *splits, "total"]]
    for name in manifest.rows:
        if manifest.rows[name] and name not in ("splits", "findings"):
            lines.append([name, *(rows[name] for rows in splits.values()), manifest.rows[name]])
    return format_table(lines)


def _format_published_counts(language: str, counts: Mapping[str, Mapping[str, int]]) -> str:
    is_complete = not counts["documents"]["left_out"]
    columns = ["found", "published"] if is_complete else ["found", "left_out", "published"]
    lines: list[list[Cell]] = [[language.title(), *(name.replace("_", " ") for name in columns)]]
    lines += ([table, *(count[name] for name in columns)] for table, count in counts.items())
    if any(count["found"] + count["left_out"] != count["published"] for count in counts.values()):
        verdict = "differ from the published ones: this is not the whole final pass of LDC2006T06"
    elif is_complete:
        verdict = "equal the published ones: the conversion is complete"
    else:
        verdict = "equal the published ones, with what was left out: the source is whole"
    return f"{format_table(lines)}\nThe counts {verdict}."


def _iter_notes(manifest: Manifest) -> Iterator[str]:
    counts = ", ".join(f"{count:,} {code}" for code, count in manifest.findings.items())
    yield f"Findings: {counts or 'none'}."
    skipped_ids = {item["doc_id"] for item in manifest.skipped}
    if skipped_ids:
        yield f"Damaged documents skipped, as the manifest records: {len(skipped_ids):,}."
        yield from (f"  {Damage(**item)}" for item in manifest.skipped)
    for doc_id in sorted(skipped_ids & catalog.OPTIONAL_DOC_IDS):
        yield (
            f"{doc_id} is known to have bad offsets in the release itself, and they could not be "
            "corrected. No published split uses it."
        )
    if not manifest.settings["ud_heads"]:
        yield "UD heads are null, as --no-ud-heads asks."
    for language in manifest.settings["languages"]:
        if language not in manifest.published_counts:
            total = catalog.LANGUAGES[language].counts[0]
            yield (
                f"The source does not have all {total} {language.title()} documents, so there are "
                "no published counts to check."
            )
