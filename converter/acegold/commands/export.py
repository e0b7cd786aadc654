"""`export`: a gold folder in another tool's format."""

import os
from collections.abc import Callable, Iterable
from copy import replace
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from acegold.benchmarks.ace05e.selection import Ace05ESelector
from acegold.benchmarks.benchmark import NOT_COMPARABLE, Benchmark
from acegold.benchmarks.oneie.selection import OneIESelector
from acegold.benchmarks.split_files import DocumentPart, FileLists, Summary, build_part, write_files
from acegold.commands import huggingface
from acegold.core import catalog
from acegold.core.records import Document, Line, StrPath
from acegold.core.selection import Options, SelectedSentence, Selector
from acegold.errors import InputError, OutputError, UsageError, check_choice
from acegold.formats.data import dygiepp, oneie, textee
from acegold.gold.loading import GoldSource, open_store
from acegold.gold.store import GoldStore
from acegold.gold.view import read_documents
from acegold.models.word_pieces import WordPieces, build_piece_fields
from acegold.util.guard import stage_guarded_directory

_NO_PIECES_NOTE = (
    "There are no word pieces. OneIE's own model and those built on it need them: add --pieces "
    "with the model that you will train (OneIE's is google-bert/bert-large-cased)."
)
_INVISIBLE_TOKEN_CAUSE = (
    "token",
    f"invisible characters only, so {dygiepp.PLACEHOLDER} stands there",
)


@dataclass(frozen=True, slots=True)
class _ExportFormat:
    """A tool's files. `suffix` follows the split's name in theirs.

    On one of its `segmentations` the files are that benchmark. Elsewhere, `selector` has the rules.
    """

    tool: str
    suffix: str
    build_lines: Callable[[Document, Iterable[SelectedSentence]], Iterable[Line]]
    selector: type[Selector]
    segmentations: tuple[str, ...]


# OneIE has a converter for DyGIE++'s files, which keeps what they hold.
FORMATS = {
    "oneie": _ExportFormat(
        "OneIE", ".oneie.json", oneie.build_lines, OneIESelector, ("oneie", "dygiepp")
    ),
    "textee": _ExportFormat("TextEE", ".json", textee.build_lines, Selector, ("textee",)),
    "eeqa": _ExportFormat(
        "EEQA", "_convert.json", dygiepp.build_eeqa_lines, Ace05ESelector, ("dygiepp",)
    ),
}


def export(
    format: str,
    gold: GoldSource,
    out: StrPath,
    *,
    split_scheme: str | None = None,
    items: str = "all",
    pieces: StrPath | None = None,
    pronouns: bool = False,
    times_and_values: bool = False,
    extents: bool = False,
    force: bool = False,
) -> Summary:
    """Write the train, dev and test files of `oneie`, `textee` or `eeqa` into the directory `out`.

    Each keeps what its tool keeps. `pronouns` and `times_and_values` add those mentions where the
    tool leaves them out, and `extents` puts whole phrases in place of heads. `pieces` is the name
    or path of a tokeniser, for `oneie`. `docs/export.md` has the details.

    `huggingface` writes `gold.examples(items=items)` as a directory that `datasets` loads.
    """
    format = format.lower()
    check_choice("format", format, [*FORMATS, "huggingface"])
    store, out = open_store(gold), Path(out).expanduser()
    if os.path.realpath(out) == os.path.realpath(store.path):
        raise OutputError(f"{out} is the gold folder. Export into another.")
    if format == "huggingface":
        if pieces is not None or pronouns or times_and_values or extents:
            raise UsageError("huggingface takes only --split-scheme and --items.")
        return huggingface.write_dataset(store, out, split_scheme, items, force)
    target = FORMATS[format]
    if items != "all":
        raise UsageError(f"Only huggingface takes --items. {format} keeps what its tool keeps.")
    if extents and format == "oneie":
        raise UsageError("OneIE tags heads, which do not nest, so it cannot take extents.")
    if pieces is not None and format != "oneie":
        raise UsageError(f"{target.tool}'s files have no word pieces. Only oneie takes them.")

    languages = store.read_mapping("documents", "doc_id", "language")
    benchmark = store.benchmark if store.segmentation in target.segmentations else None
    selector_type = benchmark.selector if benchmark else target.selector
    options = Options(
        # The other selectors always keep pronouns.
        pronouns=pronouns and issubclass(selector_type, Ace05ESelector),
        times_and_values=times_and_values,
        extents=extents,
        pieces=None if pieces is None else os.fspath(pieces),
    )
    scheme, file_lists = _list_file_documents(store, target, benchmark, split_scheme)
    doc_ids = {doc_id for file_doc_ids in file_lists.values() for doc_id in file_doc_ids}
    # OneIE's and TextEE's scripts write these same formats, each with its own serialisation.
    script_benchmark = benchmark if store.segmentation == format else None
    word_pieces = None if options.pieces is None or script_benchmark else WordPieces(options.pieces)

    def build_document_part(document: Document) -> DocumentPart:
        selector = selector_type(document, options)
        omissions = (
            benchmark.get_omissions(document, options) if benchmark else selector.find_omissions()
        )
        sentences = selector.arrange_sentences(omissions)
        lines = target.build_lines(document, sentences)
        if word_pieces is not None:
            lines = (line | build_piece_fields(line["tokens"], word_pieces) for line in lines)
        part = build_part(document.id, lines, sentences, omissions)
        if format == "eeqa" and document.benchmark is None:
            tokens = (*sentence.tokens for sentence in sentences)
            if count := sum(not dygiepp.is_visible(token) for token in tokens):
                return replace(part, left_out={**part.left_out, _INVISIBLE_TOKEN_CAUSE: count})
        return part

    settings = {
        "segmentation": store.segmentation,
        "split_scheme": scheme,
        "options": {name: value for name, value in structs.asdict(options).items() if value},
    }
    record, source = f"{format}.json", store.manifest.source
    with stage_guarded_directory(out, record, source, force=force, settings=settings) as stage:
        documents = read_documents(store, doc_ids, without=["ud_heads"])
        parts = (
            script_benchmark.export_documents(documents, options)
            if script_benchmark
            else map(build_document_part, documents)
        )
        summary = write_files(stage, out, file_lists, parts)

    differences: list[str] = []
    if benchmark:
        differences += store.manifest.settings.get("differences", ())
        differences += benchmark.find_differences(scheme, list(file_lists.values()), summary.counts)
        differences += benchmark.find_option_differences(
            options, store.manifest.settings["passes"].values()
        )
    notes = [
        benchmark.format_verdict(differences)
        if benchmark
        else _format_non_benchmark_note(store, target)
    ]
    if len(names := sorted({languages[doc_id] for doc_id in doc_ids})) > 1:
        text = ", ".join(names).title()
        notes.append(
            f"The files mix {text}. For one language, name its scheme with --split-scheme."
        )
    if format == "oneie" and word_pieces is None and not script_benchmark:
        notes.append(_NO_PIECES_NOTE)
    return replace(
        summary,
        scheme=scheme,
        unassigned=tuple(sorted(languages.keys() - doc_ids)),
        benchmark=benchmark.name if benchmark and not differences else None,
        notes=(*summary.notes, *notes),
    )


def _list_file_documents(
    store: GoldStore, target: _ExportFormat, benchmark: Benchmark | None, scheme: str | None
) -> tuple[str, FileLists]:
    """The scheme, and each file's documents."""
    benchmark_schemes = list(benchmark.schemes.values()) if benchmark else []
    scheme = store.choose_scheme(scheme, benchmark)
    splits = store.get_splits(scheme)
    name = " + ".join(sorted(store.list_schemes(scheme)))
    doc_ids = sorted(
        splits, key=benchmark.get_sort_key if benchmark and name in benchmark_schemes else None
    )
    file_lists = {s + target.suffix: [d for d in doc_ids if splits[d] == s] for s in catalog.SPLITS}
    if not any(file_lists.values()):
        raise InputError(
            f"The split scheme {name} lists none of the documents in {store.path}, so there is "
            "nothing to export. Name another scheme, or convert again with --split-file."
        )
    return name, file_lists


def _format_non_benchmark_note(store: GoldStore, target: _ExportFormat) -> str:
    return (
        f"These files are in {target.tool}'s format, but are not its benchmark: the segmentation "
        f"is {store.segmentation}. {NOT_COMPARABLE} For the benchmark, convert with --segmentation "
        f"{' or '.join(target.segmentations)}, and export that."
    )
