"""The reader's diagnostics: findings, which are warnings, and damage, which is an error."""

from collections.abc import Hashable

from acegold.core.records import Document, EventMention, Extra, Finding, RelationMention
from acegold.errors import Damage, DamageError


class ReadLog:
    """Collects a document's findings, extras and damage. `file` names the file being read."""

    def __init__(self, doc_id: str, file: str = "") -> None:
        self.doc_id = doc_id
        self.file = file
        self.findings: list[Finding] = []
        self.extras: list[Extra] = []
        self.damage: list[Damage] = []

    def add_finding(self, code: str, annotation_id: str | None, message: str) -> None:
        self.findings.append(Finding(code, annotation_id, message))

    def add_damage(self, location: str | None, cause: str) -> None:
        self.damage.append(Damage(self.doc_id, self.file, location, cause))

    def raise_if_damaged(self) -> None:
        if self.damage:
            raise DamageError(self.damage)


def add_annotation_findings(document: Document, log: ReadLog) -> None:
    """Add a finding for each head outside its extent, duplicate and malformed relation."""
    first_ids: dict[Hashable, str] = {}

    def check_duplicate(code: str, mention_id: str, *content: Hashable) -> None:
        if (first_id := first_ids.setdefault(content, mention_id)) != mention_id:
            log.add_finding(code, mention_id, f"It repeats {first_id}. Both are kept.")

    def check_arguments(code: str, mention: RelationMention | EventMention, key: Hashable) -> None:
        fillers = frozenset([(item.role, item.mention.id) for item in mention.arguments])
        if len(fillers) < len(mention.arguments):
            message = "A mention fills one role twice. Both are kept."
            log.add_finding("duplicate-argument", mention.id, message)
        check_duplicate(code, mention.id, mention.type, key, fillers)

    for mention in document.mentions:
        extent, head = mention.extent, mention.head or mention.extent
        if head.start < extent.start or head.end > extent.end:
            log.add_finding("head-outside-extent", mention.id, "The head is not inside the extent.")
        key = mention.kind, extent.start, extent.end, head.start, head.end
        if first_ids.setdefault(key, mention.id) != mention.id:  # Most mentions skip the call.
            check_duplicate("duplicate-mention", mention.id, *key)

    for relation in document.relation_mentions:
        check_arguments("duplicate-relation-mention", relation, relation.subtype)
        roles = [argument.role for argument in relation.arguments]
        if roles.count("Arg-1") != 1 or roles.count("Arg-2") != 1:
            message = "It does not have exactly one Arg-1 and one Arg-2."
            log.add_finding("relation-arguments", relation.id, message)

    for event in document.event_mentions:
        check_arguments("duplicate-event-mention", event, (event.trigger.start, event.trigger.end))
