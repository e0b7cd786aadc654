"""Build the records of an annotation file whose tree `grammar.py` has checked."""

from acegold.core.records import (
    Argument,
    Entity,
    Event,
    EventMention,
    Mention,
    Name,
    Participant,
    Relation,
    RelationMention,
    Span,
)
from acegold.release.findings import ReadLog
from acegold.release.grammar import Element, read_attributes
from acegold.release.spans import SpanReader

_KINDS = {"entity": "entity", "value": "value", "timex2": "time"}


class AnnotationReader:
    """Reads one `<document>`. Call `read_entities` first: relations and events refer to them."""

    def __init__(self, document: Element, spans: SpanReader, log: ReadLog) -> None:
        self._document = document
        self._spans = spans
        self._log = log
        self._ids: set[str] = set()
        self._entity_ids: set[str] = set()
        self._mentions: dict[str, Mention] = {}

    def read_entities(self) -> tuple[Entity, ...]:
        return tuple(map(self._read_entity, self._document.iterchildren(*_KINDS)))

    def read_relations(self) -> tuple[Relation, ...]:
        return tuple(map(self._read_relation, self._document.iterchildren("relation")))

    def read_events(self) -> tuple[Event, ...]:
        return tuple(map(self._read_event, self._document.iterchildren("event")))

    def _read_start_tag(self, element: Element) -> tuple[str, dict[str, str]]:
        """The element's ID, which must be unique, and its other attributes."""
        attributes = read_attributes(element, self._log)
        annotation_id = attributes.pop("ID")
        if annotation_id in self._ids or not annotation_id:
            cause = "this ID is used more than once" if annotation_id else "the ID is empty"
            self._log.add_damage(f"line {element.sourceline}, {annotation_id}", cause)
        self._ids.add(annotation_id)
        return annotation_id, attributes

    def _read_entity(self, element: Element) -> Entity:
        entity_id, labels = self._read_start_tag(element)
        self._entity_ids.add(entity_id)
        kind, value = _KINDS[element.tag], labels.get("VAL", "")
        entity_type, subtype = labels.get("TYPE", "TIME"), labels.get("SUBTYPE")
        read_span, mentions, names, links = self._spans.read_required, [], [], []
        for child in element:
            tag = child.tag
            if tag == "entity_attributes":
                for name in child:
                    label = read_attributes(name, self._log).get("NAME")
                    names.append(Name(label, self._spans.read_optional(name)))
            elif tag == "external_link":
                links.append(read_attributes(child, self._log))
            else:
                mention_id, attributes = self._read_start_tag(child)
                mention = self._mentions[mention_id] = Mention(
                    mention_id,
                    entity_id,
                    kind,
                    entity_type,
                    subtype,
                    attributes.get("TYPE"),
                    read_span(child[0]),
                    read_span(child[1]) if kind == "entity" else None,
                    value,
                    attributes,
                )
                mentions.append(mention)
        return Entity(entity_id, kind, labels, tuple(mentions), tuple(names), tuple(links))

    def _read_relation(self, element: Element) -> Relation:
        relation_id, labels = self._read_start_tag(element)
        participants, children = self._read_participants(element, "relation_argument")
        relation_fields, mentions = (relation_id, labels["TYPE"], labels.get("SUBTYPE")), []
        for child in children:
            mention_id, attributes = self._read_start_tag(child)
            spans, arguments = self._read_children(child)
            extent = spans.get("extent")
            mention = RelationMention(mention_id, *relation_fields, extent, arguments, attributes)
            mentions.append(mention)
        return Relation(relation_id, labels, participants, tuple(mentions))

    def _read_event(self, element: Element) -> Event:
        event_id, labels = self._read_start_tag(element)
        participants, children = self._read_participants(element, "event_argument")
        event_type, mentions = f"{labels['TYPE']}.{labels['SUBTYPE']}", []
        for child in children:
            mention_id, attributes = self._read_start_tag(child)
            spans, arguments = self._read_children(child)
            mention = EventMention(
                id=mention_id,
                event_id=event_id,
                type=event_type,
                modality=labels.get("MODALITY"),
                polarity=labels.get("POLARITY"),
                genericity=labels.get("GENERICITY"),
                tense=labels.get("TENSE"),
                trigger=spans["anchor"],
                extent=spans.get("extent"),
                scope=spans.get("ldc_scope"),
                arguments=arguments,
                attributes=attributes,
            )
            mentions.append(mention)
        return Event(event_id, event_type, labels, participants, tuple(mentions))

    def _read_participants(
        self, element: Element, tag: str
    ) -> tuple[tuple[Participant, ...], list[Element]]:
        """The participants of an event or relation, and its other children: its mentions."""
        participants, mentions = [], []
        for child in element:
            if child.tag != tag:
                mentions.append(child)
                continue
            entity_id = child.get("REFID", "")
            if entity_id not in self._entity_ids:
                self._log_dangling_reference(element, child, "entity, value or time")
            participants.append(Participant(child.get("ROLE", ""), entity_id))
        return tuple(participants), mentions

    def _read_children(self, element: Element) -> tuple[dict[str, Span], tuple[Argument, ...]]:
        """The spans, by tag, and the arguments of an event mention or a relation mention."""
        spans = {}
        arguments: list[Argument] = []
        for child in element:
            reference = child.get("REFID")
            if reference is None:
                if (tag := child.tag) == "anchor":
                    spans[tag] = self._spans.read_required(child)
                elif span := self._spans.read_optional(child):
                    spans[tag] = span
            elif mention := self._mentions.get(reference):
                extent = self._spans.read_optional(child[0]) if len(child) else None
                arguments.append(Argument(len(arguments), child.get("ROLE", ""), mention, extent))
            else:
                self._log_dangling_reference(element, child, "entity, value or time mention")
        return spans, tuple(arguments)

    def _log_dangling_reference(self, owner: Element, argument: Element, expected: str) -> None:
        self._log.add_damage(
            f"line {argument.sourceline}, {owner.get('ID')}",
            f"it refers to {argument.get('REFID')}, and the file has no {expected} with that ID",
        )
