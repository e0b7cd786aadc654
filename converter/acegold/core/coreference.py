"""Which mentions corefer with an argument: in its document, and in its event's sentence."""

from collections import defaultdict
from collections.abc import Sequence

from acegold.core.records import Document, Mention


class CoreferenceIndex:
    """The coreference chains of one document. A value or time corefers only with itself."""

    def __init__(self, document: Document) -> None:
        self._chains = document.group_mentions_by_entity()
        self._sentence_chains: dict[tuple[str, int | None], list[Mention]] = defaultdict(list)
        for entity_id, chain in self._chains.items():
            for mention in chain:
                sentence_index = document.get_sentence_index(mention)
                self._sentence_chains[entity_id, sentence_index].append(mention)

    def get_chain(self, mention: Mention) -> Sequence[Mention]:
        """All mentions of the entity of `mention`, itself included, sorted by head offset."""
        return self._chains.get(mention.entity_id) or [mention]

    def get_sentence_chain(self, mention: Mention, sentence_index: int | None) -> Sequence[Mention]:
        """The part of the chain whose heads are in one sentence, which need not have `mention`."""
        if mention.kind != "entity" or sentence_index is None:
            return [mention]
        return self._sentence_chains.get((mention.entity_id, sentence_index), ())
