"""What every benchmark defines: its sentences, selection, file format, split and counts."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import replace
from functools import cache
from typing import Any

from acegold.benchmarks.split_files import DocumentPart, FileCounts, FileLists, build_part
from acegold.core import catalog
from acegold.core.records import Document, Line, SourceDocument
from acegold.core.selection import (
    DEFAULT_OPTIONS,
    Omissions,
    Options,
    SelectedSentence,
    Selector,
    iter_sentence_omissions,
)
from acegold.models.cache import PinnedTokenizer, ensure_tokenizer_cached
from acegold.models.word_pieces import WordPieces, build_piece_fields

NO_PIECE = "the tokeniser erases a token of the sentence"
NOT_COMPARABLE = "Scores on them are not comparable with published scores."
_UNCHECKED = "we know of no published counts to check them against"
_MAX_SHOWN_DIFFERENCES = 3

# A worker loads a tokenizer once. `prepare_resources` clears this cache for each run.
_load_word_pieces = cache(WordPieces)


class ScriptSelector(Selector, ABC):
    """Applies an original script's rules, accidents included, on that script's sentences."""

    def select_annotations(self) -> tuple[list[SelectedSentence], Omissions]:
        """What the script writes, and what it omits."""
        omissions = self.find_omissions()
        return self.arrange_sentences(omissions), omissions

    def list_notes(self) -> tuple[str, ...]:
        """Messages for the user about the script's accidents in this document."""
        return ()

    @abstractmethod
    def build_segmented_document(self, benchmark_name: str) -> SourceDocument:
        """The document with the script's `sentences`, `token_spans` and `omissions`."""


class Benchmark(ABC):
    """A published data set, and how its original script makes it from the release.

    A subclass sets the attributes, and implements `create_selectors` and `build_lines`.
    """

    name: str
    title: str
    description: str
    language = "english"
    # Its name in `--segmentation`.
    segmentation: str
    # The `--preset` that papers on it usually report.
    preset: str | None
    # The `--span-match` that accepts exactly the span that its files have for a mention.
    span_match = "ace-head"
    # The split scheme of each subdirectory. "" is the output directory itself.
    schemes: Mapping[str, str]
    suffix = ".json"
    # The fields of `Options` that it accepts.
    options: tuple[str, ...] = ()
    # The default source of `pieces` and `token_lens`, if its lines have them.
    tokenizer: PinnedTokenizer | None = None
    # The keys of a line, in order. The default is those that `build_lines` gives.
    keys: Sequence[str] = ()
    # The published counts for train, dev and test, by scheme and by `split_files.COUNT_NAMES`.
    published: Mapping[str, Mapping[str, tuple[int, int, int]]]
    # A caveat on the source of those counts.
    published_note = ""
    # Its rules, labels and order, for documents that are read from gold.
    selector: type[Selector] = Selector
    # The causes of omission at which the original script crashes or opens a debugger.
    stops: Collection[str] = ()
    # Input per worker task. It is fixed, so that rounding cannot depend on `--jobs`.
    batch_bytes = 700_000

    @abstractmethod
    def create_selectors(
        self, documents: Sequence[SourceDocument], options: Options
    ) -> Iterable[ScriptSelector]:
        """Segment each document as the original script does."""

    @abstractmethod
    def build_lines(self, selector: Any, sentences: Sequence[SelectedSentence]) -> Iterable[Line]:
        """The lines of one document, without pieces. `selector` is from `create_selectors`."""

    def fetch_resources(self) -> None:
        """Download its default models into the cache."""
        if self.tokenizer:
            ensure_tokenizer_cached(self.tokenizer)

    def prepare_resources(self, options: Options) -> list[str]:
        """Validate `options` and fetch what they need, before any worker starts.

        Returns the ways in which they make the output differ from the benchmark.
        """
        _load_word_pieces.cache_clear()
        if options.pieces is None:
            self.fetch_resources()
        else:
            self._load_pieces(options)
        return []

    def prepare_documents(
        self, documents: Sequence[SourceDocument], options: Options
    ) -> list[DocumentPart]:
        """Each document's part of the original script's files."""
        return list(self.build_parts(self.create_selectors(documents, options), options))

    def segment_documents(
        self, documents: Sequence[SourceDocument], options: Options
    ) -> list[SourceDocument]:
        """The documents with its sentences and selection, for the gold tables."""
        selectors = self.create_selectors(documents, options)
        return [selector.build_segmented_document(self.name) for selector in selectors]

    def export_documents(
        self, documents: Iterable[Document], options: Options
    ) -> Iterator[DocumentPart]:
        """As `prepare_documents`, but from gold, where `export` has the script's format."""
        raise NotImplementedError

    def build_parts(
        self, selectors: Iterable[ScriptSelector], options: Options
    ) -> Iterator[DocumentPart]:
        pieces = self._load_pieces(options)
        for selector in selectors:
            sentences, omissions = selector.select_annotations()
            document, lines = selector.document, self.build_lines(selector, sentences)
            if pieces is not None:
                # A sentence with a token that has no piece is omitted, with its annotations.
                pairs = zip(sentences, lines, strict=True)
                sentences, lines, omissions = [], [], dict(omissions)
                for sentence, line in pairs:
                    line |= build_piece_fields(sentence.tokens, pieces)
                    if all(line["token_lens"]):
                        sentences.append(sentence)
                        lines.append(line)
                    else:
                        dropped = iter_sentence_omissions(document, sentence, NO_PIECE)
                        omissions |= {omission.key: omission for omission in dropped}
            if self.keys:
                lines = ({key: line[key] for key in self.keys} for line in lines)
            part = build_part(document.id, lines, sentences, omissions, self.stops)
            yield replace(part, notes=selector.list_notes())

    def _load_pieces(self, options: Options) -> WordPieces | None:
        if self.tokenizer is None:
            return None
        # The default is given by its path, so that a directory of its name cannot shadow it.
        model = (
            ensure_tokenizer_cached(self.tokenizer) if options.pieces is None else options.pieces
        )
        return _load_word_pieces(str(model), as_script=True)

    def get_sort_key(self, doc_id: str) -> Any:
        """The key by which a file's documents are sorted."""
        return doc_id

    def get_file_lists(self, options: Options = DEFAULT_OPTIONS) -> FileLists:
        """The documents of each file."""
        entries = catalog.load_catalog()
        doc_ids = sorted(entries, key=self.get_sort_key)
        return {
            self.get_file_name(directory, split): [
                doc_id for doc_id in doc_ids if entries[doc_id].splits.get(scheme) == split
            ]
            for directory, scheme in self.schemes.items()
            for split in catalog.SPLITS
        }

    def get_file_name(self, directory: str, split: str) -> str:
        return f"{directory}/{split}{self.suffix}".removeprefix("/")

    def has_document(self, doc_id: str) -> bool:
        entry = catalog.load_catalog().get(doc_id)
        return entry is not None and not entry.splits.keys().isdisjoint(self.schemes.values())

    def get_omissions(self, document: Document, options: Options = DEFAULT_OPTIONS) -> Omissions:
        """What it omits from a document of the gold: as stored, or else by its rules."""
        is_stored = document.benchmark == self.name and not options.changes_selection
        if is_stored and document.omissions is not None:
            return document.omissions
        return self.selector(document, options).find_omissions()

    def find_differences(
        self, scheme: str, files: Sequence[Sequence[str]], counts: FileCounts
    ) -> Iterator[str]:
        """How train, dev and test files with these documents and `counts` differ from its own."""
        if scheme not in self.schemes.values():
            yield f"the split scheme is {scheme}, not {' or '.join(self.schemes.values())}"
            return
        entries = catalog.load_catalog().values()
        expected = {(e.doc_id, e.splits[scheme]) for e in entries if scheme in e.splits}
        actual = {(d, split) for split, ids in zip(catalog.SPLITS, files, strict=True) for d in ids}
        if missing := expected - actual:
            yield f"they have {len(expected) - len(missing):,} of its {len(expected):,} documents"
        elif actual != expected:
            yield f"they have {len(actual - expected):,} documents that it does not list"
        elif scheme not in self.published:
            yield _UNCHECKED
        else:
            for name, published in self.published[scheme].items():
                own = _format_counts([file_counts[name] for file_counts in counts.values()])
                if own != _format_counts(published):
                    yield f"they have {own} {name}, and it has {_format_counts(published)}"

    def find_option_differences(
        self, options: Options, passes: Iterable[str | None]
    ) -> Iterator[str]:
        """How `options` and the annotation `passes` that were read make another data set."""
        if options.changes_selection:
            yield "an option changes what they keep"
        final_pass = catalog.LANGUAGES[self.language].final_pass
        for other_pass in sorted(set(filter(None, passes)) - {final_pass}):
            yield f"the annotation pass is {other_pass}, not {final_pass}"

    def format_verdict(self, differences: Sequence[str]) -> str:
        """The message for the user. Files are called the benchmark only if its counts agree."""
        if not differences:
            verdict = f"These files hold {self.title}: their counts are the published ones."
        elif set(differences) == {_UNCHECKED}:
            verdict = f"These files have {self.title}'s documents and settings, but {_UNCHECKED}."
        else:
            reasons = "; ".join(list(dict.fromkeys(differences))[:_MAX_SHOWN_DIFFERENCES])
            verdict = f"These files are not known to be {self.title}: {reasons}. {NOT_COMPARABLE}"
        return f"{verdict} {self.published_note}".rstrip()


def _format_counts(counts: Sequence[int]) -> str:
    return "/".join(f"{count:,}" for count in counts)
