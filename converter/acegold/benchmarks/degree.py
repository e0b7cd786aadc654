"""DEGREE's variants of ACE05-E and ACE05-E+, with its low-resource subsets (Hsu et al. 2022)."""

from collections.abc import Iterable, Iterator, Sequence
from copy import replace
from itertools import pairwise

from acegold.benchmarks.ace05e import Ace05E
from acegold.benchmarks.ace05e.selection import Ace05EScriptSelector, Ace05ESelector
from acegold.benchmarks.benchmark import Benchmark
from acegold.benchmarks.oneie import Ace05EPlus
from acegold.benchmarks.oneie.script import RawTextSelector
from acegold.benchmarks.oneie.selection import OneIEScriptSelector
from acegold.benchmarks.split_files import FileLists
from acegold.core import catalog
from acegold.core.records import Line, Span
from acegold.core.selection import (
    DEFAULT_OPTIONS,
    Anchor,
    Omissions,
    Options,
    SelectedSentence,
    Selector,
)
from acegold.formats.data import degree
from acegold.models.cache import DEGREE_TOKENIZER, PinnedTokenizer

SUBSET_PERCENTS = (1, 2, 3, 5, 10, 20, 30, 50, 75)

_MENTION_KEYS = ("entity_mentions", "relation_mentions", "event_mentions")
_CLUSTER_KEYS = ("entity_coreference", "event_coreference")
_TOKEN_KEYS = ("tokens", "pieces", "token_lens", "sentence")


class _Degree(Benchmark):
    """What both variants change."""

    preset: str | None = "degree"
    suffix = ".w1.oneie.json"
    options: tuple[str, ...] = ("pieces",)
    tokenizer: PinnedTokenizer | None = DEGREE_TOKENIZER

    def get_file_lists(self, options: Options = DEFAULT_OPTIONS) -> FileLists:
        """The subsets are independent samples: a larger one does not contain a smaller one."""
        file_lists, entries = super().get_file_lists(options), catalog.load_catalog()
        train = file_lists[self.get_file_name("", "train")]
        return dict(file_lists) | {
            self.get_file_name("", f"train.{percent:03}"): [
                doc_id for doc_id in train if percent in entries[doc_id].degree_percents
            ]
            for percent in SUBSET_PERCENTS
        }


class DegreeESelector(Ace05ESelector):
    has_relation_subtypes = False


class DegreeE(_Degree, Ace05E):
    name = segmentation = "degree-e"
    title = "DEGREE's ACE05-E"
    description = "A sentence to a line, with BART's pieces and nine low-resource subsets."
    keys = ("doc_id", "wnd_id", *_MENTION_KEYS, *_CLUSTER_KEYS, *_TOKEN_KEYS, "sentence_starts")
    published_note = "The published counts are ACE05-E's."
    selector = DegreeESelector

    def build_lines(
        self, selector: Ace05EScriptSelector, sentences: Sequence[SelectedSentence]
    ) -> Iterable[Line]:
        return degree.build_lines_without_ids(selector.document, sentences)


class DegreeScriptSelector(OneIEScriptSelector):
    """OneIE's script, except that it reads a span's END, keeps overlaps and does not sort."""

    def get_apf_span(self, span: Span) -> tuple[int, int, str]:
        return RawTextSelector.get_apf_span(self, span)

    def select_spans(self, kind: str, anchors: Iterable[Anchor]) -> None:
        for anchor in anchors:
            if cause := self.accept_spans(anchor, self.find_raw_spans(anchor)):
                self.add_omission(kind, anchor.id, cause)

    def sort_annotations(self, sentence: SelectedSentence) -> None:
        pass

    def arrange_sentences(self, omissions: Omissions) -> list[SelectedSentence]:
        sentences = super().arrange_sentences(omissions)
        repeats = {sentence.index: sentence for sentence in self._iter_repeated_sentences()}
        return [repeats.get(sentence.index, sentence) for sentence in sentences]

    def _iter_repeated_sentences(self) -> Iterator[SelectedSentence]:
        """A sentence that a join repeats has all of its annotations again."""
        for index, (previous, sentence) in enumerate(pairwise(self.document.sentences), 1):
            if sentence.start < previous.end:
                selector = type(self)(self.original, self.options, (self.document.text, [sentence]))
                yield replace(selector.select_annotations()[0][0], index=index)


class DegreeEPlus(_Degree, Ace05EPlus):
    name = segmentation = "degree-e+"
    title = "DEGREE's ACE05-E+"
    description = "With overlapping spans, BART's pieces and nine low-resource subsets."
    keys = ("doc_id", "wnd_id", *_TOKEN_KEYS, *_MENTION_KEYS, *_CLUSTER_KEYS, "sentence_starts")
    published_note = "The published counts are ACE05-E+'s, from a user's run of OneIE's script."
    selector = Selector
    script_selector = DegreeScriptSelector

    def build_lines(
        self, selector: Selector, sentences: Sequence[SelectedSentence]
    ) -> Iterable[Line]:
        return degree.build_lines_with_ids(selector.document, sentences)
