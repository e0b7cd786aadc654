"""What ACE05-R keeps, on any sentences: distinct entity mentions and the relations between them."""

from collections.abc import Hashable
from copy import replace

from acegold.core.records import (
    Argument,
    Document,
    EventMention,
    Mention,
    Offsets,
    RelationMention,
    Sentence,
)
from acegold.core.selection import (
    DEFAULT_OPTIONS,
    MISSING_ARGUMENT,
    NO_EVENTS,
    RELATION_ARGUMENT_ROLES,
    Anchor,
    Options,
    SelectedSentence,
    Selector,
    get_argument_pair,
)

SAME_MENTION = "same head and type as another"
SAME_RELATION = "same arguments and type as another"
NOT_AN_ENTITY = "an argument is a time or a value"


def get_head_range(mention: Mention) -> Offsets:
    """The range as the annotation file has it or, in gold, as the text has it."""
    head = mention.primary_span
    return (head.apf_start, head.apf_end + 1) if head.apf_text else (head.start, head.end)


class Ace05RSelector(Selector):
    """Mentions with one head and type merge into the first, which takes over their relations."""

    def __init__(self, document: Document, options: Options = DEFAULT_OPTIONS) -> None:
        super().__init__(document, options)
        first_mentions: dict[Hashable, Mention] = {}
        self.merged_into = {
            mention.id: first_mentions.setdefault((mention.type, get_head_range(mention)), mention)
            for mention in document.mentions
            if mention.kind == "entity"
        }
        self._first_relation_ids: dict[Hashable, str] = {}

    def get_sentence_cause(self, sentence: Sentence) -> None:
        return None

    def get_mention_cause(self, mention: Mention) -> str | None:
        is_merged = self.merged_into.get(mention.id, mention) is not mention
        return SAME_MENTION if is_merged else super().get_mention_cause(mention)

    def get_event_cause(self, event: EventMention) -> str:
        return NO_EVENTS

    def get_relation_cause(self, relation: RelationMention) -> str | None:
        return self.get_content_cause(relation) or self.get_pair_cause(relation)

    def get_content_cause(self, relation: RelationMention) -> str | None:
        """The causes that do not depend on sentences."""
        arguments = (a for a in relation.arguments if a.role in RELATION_ARGUMENT_ROLES)
        if any(argument.mention.kind != "entity" for argument in arguments):
            return NOT_AN_ENTITY
        if len(pair := get_argument_pair(relation)) < len(RELATION_ARGUMENT_ROLES):
            return MISSING_ARGUMENT
        key = relation.type, *(self.merged_into[argument.mention.id].id for argument in pair)
        is_first = self._first_relation_ids.setdefault(key, relation.id) == relation.id
        return None if is_first else SAME_RELATION

    def get_argument_cause(self, argument: Argument, anchor: Anchor) -> str | None:
        mention = self.merged_into[argument.mention.id]
        return super().get_argument_cause(replace(argument, mention=mention), anchor)

    def sort_annotations(self, sentence: SelectedSentence) -> None:
        """The annotation file's order, except that mentions with one start are adjacent."""
        ranks: dict[int, int] = {}
        sentence.mentions.sort(
            key=lambda selected: ranks.setdefault(get_head_range(selected.mention)[0], len(ranks))
        )
