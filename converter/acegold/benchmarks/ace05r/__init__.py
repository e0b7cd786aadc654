"""ACE05-R: what DyGIE++'s `get_ace05.sh` writes, after Miwa and Bansal (2016)."""

from collections.abc import Iterable, Iterator, Sequence

from acegold.benchmarks.ace05r.selection import Ace05RSelector
from acegold.benchmarks.benchmark import Benchmark, ScriptSelector
from acegold.benchmarks.split_files import FileCounts
from acegold.core.records import Line, SourceDocument
from acegold.core.selection import MENTION, MISSING_ARGUMENT, RELATION, Options, SelectedSentence
from acegold.formats.data import dygiepp
lazy from acegold.benchmarks.ace05r.pipeline import Ace05RScriptSelector

# These are known only for the test file.
_PUBLISHED_TEST_COUNTS = {f"{MENTION}s": 5_476, f"{RELATION}s": 1_151}


class Ace05R(Benchmark):
    name = segmentation = "ace05-r"
    title = "ACE05-R"
    description = "DyGIE++'s entity and relation data, which PURE and PL-Marker also use."
    preset = "pure"
    schemes = {"": "relation"}
    published = {"relation": {"sentences": (10_051, 2_424, 2_050)}}
    published_note = (
        "The published counts are second-hand: the sentences are from arXiv 2404.12493, and the "
        "test file's mentions and relation mentions are derived from PURE's recall figures."
    )
    selector = Ace05RSelector
    stops = (MISSING_ARGUMENT,)

    def create_selectors(
        self, documents: Sequence[SourceDocument], options: Options
    ) -> Iterable[ScriptSelector]:
        return map(Ace05RScriptSelector, documents)

    def build_lines(
        self, selector: ScriptSelector, sentences: Sequence[SelectedSentence]
    ) -> Iterable[Line]:
        yield {
            "sentences": [sentence.tokens for sentence in sentences],
            "ner": list(map(dygiepp.build_mention_rows, sentences)),
            "relations": list(map(dygiepp.build_relation_rows, sentences)),
            "clusters": [],
            "doc_key": selector.document.id,
        }

    def find_differences(
        self, scheme: str, files: Sequence[Sequence[str]], counts: FileCounts
    ) -> Iterator[str]:
        yield from super().find_differences(scheme, files, counts)
        test = counts[self.get_file_name("", "test")]
        for name, published in _PUBLISHED_TEST_COUNTS.items():
            if test[name] != published:
                yield f"their test file has {test[name]:,} {name}, and its own has {published:,}"
