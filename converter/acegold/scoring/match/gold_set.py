"""What each kind of item must provide: its gold items, and the candidates of a prediction."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar

from acegold.core.records import Mention
from acegold.scoring.items import AlignedSpan, GoldItem, PredictedItem
from acegold.scoring.match.candidates import IN_DOCUMENT, IN_SENTENCE, PRONOUN, Candidate
from acegold.scoring.match.gold_index import GoldIndex, Heads, MentionMatch
from acegold.scoring.settings import Settings

# A cause of error, and the gold items that show it. None means that it needs no evidence.
type Evidence = tuple[str, Sequence[GoldItem] | None]


class GoldSet(ABC):
    """The gold items of one kind in one document."""

    # The cause for a right span with a wrong `label`.
    label_cause: ClassVar[str] = "wrong-type"

    def __init__(self, index: GoldIndex, items: list[GoldItem]) -> None:
        self.index, self.items = index, items
        self.counted_items = [item for item in items if item.is_counted]

    @staticmethod
    @abstractmethod
    def list_items(index: GoldIndex, by_entity: bool) -> Iterable[GoldItem]:
        """The items under the settings. With `by_entity`, a filler is an entity, not a mention."""

    @staticmethod
    @abstractmethod
    def list_published_items(index: GoldIndex) -> Iterable[GoldItem]:
        """The counted items as the benchmark's files have them: their spans, labels and order."""

    @abstractmethod
    def find_candidates(self, item: PredictedItem, heads: Heads) -> list[Candidate]:
        """Every way in which `item` can earn a gold item, the closest first."""

    @abstractmethod
    def iter_evidence(self, item: PredictedItem) -> Iterator[Evidence]:
        """The causes of an error that no candidate explains, in order of precedence."""

    def list_nearby_mentions(self, item: PredictedItem) -> Sequence[Mention]:
        """The mentions by which `item` could earn anything, if its span is no head or extent."""
        return ()

    def get_repeat_group(self, item: PredictedItem, candidates: Sequence[Candidate]) -> Hashable:
        """Items of one group that name the same filler repeat each other. None is no group."""
        return None

    def count_repeat_slots(self, item: PredictedItem) -> int:
        """How many predictions in the group of `item` may each name the same filler."""
        return 1

    @staticmethod
    def get_ignore_reason(item: PredictedItem, settings: Settings) -> str | None:
        """Why `item` is not counted, whatever it matches."""
        return None

    def iter_phrases(self, items: Iterable[PredictedItem]) -> Iterator[str]:
        """The texts whose UD heads `find_candidates` needs for `items`."""
        index = self.index
        for item in items:
            for span in item.spans:
                if span.chars and not index.match_exactly(span):
                    mentions = index.find_enclosing(span.chars, self.list_nearby_mentions(item))
                    yield from (p for m in mentions for p in index.list_phrases(span.chars, m))

    def match_span(
        self, span: AlignedSpan, item: PredictedItem, heads: Heads
    ) -> list[MentionMatch]:
        """The mentions that `span`, which is one of `item.spans`, stands for."""
        if span.chars is None:
            return []
        index = self.index
        return index.match_exactly(span) or [
            match
            for mention in index.find_enclosing(span.chars, self.list_nearby_mentions(item))
            for match in index.match_by_head(span, mention, heads)
        ]

    def get_coreference_needs(self, mention: Mention, gold: GoldItem) -> int:
        """The bits that `mention` needs to stand for another mention of its entity in `gold`."""
        is_in_sentence = self.index.keys.get_sentence(mention) == gold.sentence
        return (IN_SENTENCE if is_in_sentence else IN_DOCUMENT) | PRONOUN * mention.is_pronoun
