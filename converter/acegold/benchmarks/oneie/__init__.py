"""ACE05-E+ and ACE05-CN: what OneIE's `process_ace.py` writes (Lin et al. 2020)."""

from collections.abc import Iterable, Iterator, Sequence

from acegold.benchmarks.benchmark import Benchmark
from acegold.benchmarks.oneie import script, selection
from acegold.benchmarks.oneie.segmentation import split_sentences
from acegold.benchmarks.oneie.selection import OneIEScriptSelector
from acegold.benchmarks.split_files import DocumentPart
from acegold.core.records import Document, Line, SourceDocument
from acegold.core.selection import DEFAULT_OPTIONS, Omissions, Options, SelectedSentence, Selector
from acegold.formats.data import oneie
from acegold.models.cache import ONEIE_TOKENIZERS, PinnedTokenizer


class Ace05EPlus(Benchmark):
    name = "ace05-e+"
    title = "ACE05-E+"
    description = "OneIE's event data: with pronouns and long triggers, and no overlapping spans."
    segmentation = "oneie"
    preset: str | None = "oneie"
    schemes = {"": "dygiepp"}
    suffix = ".oneie.json"
    keys: Sequence[str] = (
        *("doc_id", "sent_id", "tokens", "pieces", "token_lens", "sentence"),
        *("entity_mentions", "relation_mentions", "event_mentions"),
    )
    options: tuple[str, ...] = ("times_and_values", "pieces")
    tokenizer: PinnedTokenizer | None = ONEIE_TOKENIZERS["english"]
    published = {"dygiepp": {"sentences": (19_216, 901, 676)}}
    published_note = "Its counts are from a user's run of OneIE's script."
    selector: type[Selector] = selection.OneIESelector
    script_selector = OneIEScriptSelector
    stops = (script.INCOMPLETE, script.OFF_TOKENS, selection.NO_ENTITY)

    def create_selectors(
        self, documents: Sequence[SourceDocument], options: Options
    ) -> Iterator[OneIEScriptSelector]:
        for document in documents:
            segmented_text = split_sentences(document.id, document.language, document.source.sgm)
            yield self.script_selector(document, options, segmented_text)

    def build_lines(
        self, selector: Selector, sentences: Sequence[SelectedSentence]
    ) -> Iterable[Line]:
        return oneie.build_lines(selector.document, sentences)

    def export_documents(
        self, documents: Iterable[Document], options: Options
    ) -> Iterator[DocumentPart]:
        self.prepare_resources(options)
        return self.build_parts((self.script_selector(d, options) for d in documents), options)

    def get_omissions(self, document: Document, options: Options = DEFAULT_OPTIONS) -> Omissions:
        if document.benchmark == self.name and options.changes_selection:
            return self.script_selector(document, options).find_omissions()
        return super().get_omissions(document, options)


class Ace05CN(Ace05EPlus):
    name = "ace05-cn"
    title = "ACE05-CN"
    description = "OneIE's Chinese event data, with a token for each character."
    language = "chinese"
    schemes = {"": "oneie-chinese"}
    tokenizer = ONEIE_TOKENIZERS["chinese"]
    published = {}
    published_note = ""
