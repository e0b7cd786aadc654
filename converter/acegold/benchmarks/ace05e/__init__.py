"""ACE05-E: what DyGIE++'s `parse_ace_event.py` writes (Wadden et al. 2019)."""

from collections.abc import Iterable, Iterator, Sequence
from copy import replace
from pathlib import Path
from typing import Any

from acegold.benchmarks.ace05e import selection
from acegold.benchmarks.ace05e.selection import Ace05EScriptSelector
from acegold.benchmarks.benchmark import Benchmark
from acegold.benchmarks.raw_text import map_sentences_to_text
from acegold.benchmarks.split_files import FileLists
from acegold.core import catalog
from acegold.core.records import Line, SourceDocument
from acegold.core.selection import DEFAULT_OPTIONS, Options, SelectedSentence
from acegold.errors import InputError
from acegold.formats.data import dygiepp
from acegold.models.cache import DYGIEPP_MODEL, HEADS_MODEL, ensure_model_cached
lazy from acegold.benchmarks.ace05e.enrich import InfoBuilder
lazy from acegold.benchmarks.ace05e.layout import build_layouts
lazy from acegold.heads import find_phrase_heads


class Ace05E(Benchmark):
    name = "ace05-e"
    title = "ACE05-E"
    description = "DyGIE++'s event data: no pronouns, and no triggers of several words."
    segmentation = "dygiepp"
    preset: str | None = "dygiepp"
    schemes = {"": "dygiepp"}
    options: tuple[str, ...] = (
        *("pronouns", "times_and_values", "extents", "entity_coreference", "event_coreference"),
        *("enrich", "lists"),
    )
    published = {"dygiepp": {"sentences": (17_172, 923, 832)}}
    selector = selection.Ace05ESelector
    stops = selection.STOPS
    batch_bytes = 2_700_000  # The parser is faster on more text at once.

    def fetch_resources(self) -> None:
        super().fetch_resources()
        # The newer model has the table of norms that the older one's library supplied.
        for model in (DYGIEPP_MODEL, HEADS_MODEL):
            ensure_model_cached(model)

    def get_sort_key(self, doc_id: str) -> Any:
        entry = catalog.load_catalog().get(doc_id)
        return (entry and entry.dygiepp_line) or 0, doc_id

    def get_file_lists(self, options: Options = DEFAULT_OPTIONS) -> FileLists:
        if options.lists is None:
            return super().get_file_lists()
        lists = _read_lists(Path(options.lists).expanduser())
        return {self.get_file_name("", split): doc_ids for split, doc_ids in lists.items()}

    def create_selectors(
        self, documents: Sequence[SourceDocument], options: Options
    ) -> Iterator[Ace05EScriptSelector]:
        if options.enrich:
            heads = find_phrase_heads(text for d in documents for text in d.list_phrases())
            documents = [replace(document, ud_heads=heads) for document in documents]
        layouts = build_layouts([(document.id, document.source.raw) for document in documents])
        for document, layout in zip(documents, layouts, strict=True):
            sentences = map_sentences_to_text(document.source, layout.iter_sentences())
            segmented = replace(document, sentences=sentences, benchmark=self.name)
            yield Ace05EScriptSelector(segmented, options, layout)

    def build_lines(
        self, selector: Ace05EScriptSelector, sentences: Sequence[SelectedSentence]
    ) -> Iterable[Line]:
        line = dygiepp.build_document_line(selector.document, sentences, selector.options)
        if selector.options.enrich:
            line |= InfoBuilder(selector.document, selector.layout).build_fields(sentences)
        return [line]


def _read_lists(directory: Path) -> dict[str, list[str]]:
    """The IDs in a directory's `train.filelist`, `dev.filelist` and `test.filelist`."""
    lists: dict[str, list[str]] = {split: [] for split in catalog.SPLITS}
    first_seen: dict[str, str] = {}
    for split, doc_ids in lists.items():
        path = directory / f"{split}.filelist"
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
        except OSError as error:
            raise InputError(f"Cannot read the list {path}: {error.strerror}.") from error
        except UnicodeDecodeError as error:
            raise InputError(f"Cannot read the list {path}: it is not UTF-8.") from error
        for line_number, name in enumerate(map(str.strip, lines), 1):
            if name:
                doc_id, location = (
                    catalog.get_published_id(name) or name,
                    f"{path}, line {line_number}",
                )
                if first_seen.setdefault(doc_id, location) != location:
                    raise InputError(
                        f"{location}: {doc_id} is also listed in {first_seen[doc_id]}."
                    )
                doc_ids.append(doc_id)
    return lists
