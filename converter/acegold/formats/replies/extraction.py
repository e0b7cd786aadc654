"""The search for events, entities and relations in a reply's values, whatever their shape.

Keys and position decide what a value is, and the ontology decides what they leave open. A node is
either a record, which is one item, or a wrapper, whose keys are types, tasks or arbitrary names.
"""

from collections import Counter
from dataclasses import dataclass

from acegold.formats.records import (
    Extraction,
    PredictedEntity,
    PredictedEvent,
    PredictedRelation,
)
from acegold.formats.replies.arguments import read_arguments
from acegold.formats.replies.events import read_events
from acegold.formats.replies.keys import KeyKind, TaskName, find_key_task, parse_operand_key
from acegold.formats.replies.labels import (
    is_placeholder,
    resolve_entity_type,
    resolve_event_type,
    resolve_relation_type,
    resolve_role,
)
from acegold.formats.replies.normalization import normalize_value
from acegold.formats.replies.relations import (
    has_operand_keys,
    link_operands,
    read_entities,
    read_relations,
)
from acegold.formats.replies.siblings import count_label_keys
from acegold.formats.replies.spans import read_spans
from acegold.formats.replies.values import Node, ReplyField, Value, is_row, make_node, make_row_node
from acegold.ontology import ENTITY_TYPES, EVENT_TYPES, MENTION_TYPES, normalize_label

_WRAPPER_KEYS = ("answer", "data", "items", "output", "response", "result", "results")
_TYPE_RESOLVERS = {
    TaskName.EVENTS: resolve_event_type,
    TaskName.ENTITIES: resolve_entity_type,
    TaskName.RELATIONS: resolve_relation_type,
}


@dataclass(frozen=True, slots=True)
class _VisitContext:
    """What the enclosing keys say of a value. `label_counts` is `count_label_keys` of its list."""

    task: TaskName | None = None
    label: str | None = None
    label_counts: Counter[str] | None = None


def extract_predictions(value: Value, *, is_trigger_given: bool) -> Extraction:
    """All that one answer asserts."""
    value = normalize_value(value)
    extractor = _Extractor(is_trigger_given)
    extractor.visit_value(value, _VisitContext())
    extraction = extractor.build_extraction()
    events = extraction.events or ()
    if is_trigger_given and not any(map(_is_whole_event, events)):
        arguments = tuple(read_arguments(value))
        modality = events[0].modality if events else None
        event = PredictedEvent(None, None, arguments, modality)
        return Extraction(events=(event,) if arguments or modality else ())
    return extraction


def _is_whole_event(event: PredictedEvent) -> bool:
    """Whether `event` is more than another reading of bare arguments."""
    return event.event_type in EVENT_TYPES and bool(event.arguments)


class _Extractor:
    def __init__(self, is_trigger_given: bool) -> None:
        self.is_trigger_given = is_trigger_given
        self.addressed_tasks: set[TaskName] = set()
        self.events: list[PredictedEvent] = []
        self.entities: list[PredictedEntity] = []
        self.relations: list[PredictedRelation] = []
        self.entities_by_id: dict[str, PredictedEntity] = {}
        # Records whose task neither their keys nor their labels show
        self.unassigned_records: list[tuple[str, Node]] = []

    def build_extraction(self) -> Extraction:
        default_task = TaskName.ENTITIES if self.entities and not self.events else TaskName.EVENTS
        for label, node in self.unassigned_records:
            self.add_record(default_task, label, node)
        relations = link_operands(self.relations, self.entities, self.entities_by_id)
        return Extraction(
            tuple(self.events) if TaskName.EVENTS in self.addressed_tasks else None,
            tuple(self.entities) if TaskName.ENTITIES in self.addressed_tasks else None,
            tuple(relations) if TaskName.RELATIONS in self.addressed_tasks else None,
        )

    def add_record(
        self, task: TaskName | None, label: str | None, node: Node, type_key: str = ""
    ) -> None:
        if task is None:
            self.unassigned_records.append((label or "", node))
            return
        self.addressed_tasks.add(task)
        if task is TaskName.EVENTS:
            is_capitalized = type_key[:1].isupper()
            self.events += read_events(label or "", node, are_keys_capitalized=is_capitalized)
        elif task is TaskName.RELATIONS:
            self.relations += read_relations(label, node)
        elif entities := read_entities(label or "", node):
            self.entities += entities
            ids = (str(field.value) for field in node.fields if normalize_label(field.key) == "id")
            self.entities_by_id |= dict.fromkeys(ids, entities[0])

    def add_text(self, task: TaskName | None, label: str, text: str) -> None:
        if text.strip() and not (task is TaskName.RELATIONS and is_placeholder(text)):
            self.add_record(task, label, make_node([("text", text)]))

    def find_label_task(
        self, label: str, preferred_task: TaskName | None = None
    ) -> TaskName | None:
        """The task that has `label` as a type. With a given trigger, `Sentence` is a role."""
        if self.is_trigger_given and resolve_role(label):
            return None
        tasks = [task for task, resolve in _TYPE_RESOLVERS.items() if resolve(label)]
        return preferred_task if preferred_task in tasks else next(iter(tasks), None)

    def visit_value(self, value: Value, context: _VisitContext) -> None:
        if isinstance(value, Node):
            if not self.visit_record(value, context):
                self.visit_wrapper(value, context)
        elif isinstance(value, list):
            self.visit_list(value, context)
        elif isinstance(value, str):
            self.visit_text(value, context)

    def visit_text(self, text: str, context: _VisitContext) -> None:
        prefix, _, suffix = text.rpartition(":")
        if context.label is not None:
            self.add_text(context.task, context.label, text)
        elif self.find_label_task(text) is TaskName.EVENTS:
            self.add_record(TaskName.EVENTS, text, Node([]))
        elif prefix_task := self.find_label_task(prefix, context.task):
            self.add_text(prefix_task, prefix, suffix)
        elif context.task and not is_placeholder(text):
            self.add_text(context.task, "", text)

    def visit_list(self, values: list[Value], context: _VisitContext) -> None:
        if self.is_single_row(values, context) and self.visit_record(
            make_row_node(values), context
        ):
            return
        has_event = any(
            isinstance(item, Node) and item.has_field(KeyKind.TRIGGER) for item in values
        )
        task = context.task or (TaskName.EVENTS if has_event else None)
        context = _VisitContext(task, context.label, count_label_keys(values, self.find_label_task))
        if context.label is None and self.is_type_list(values):
            for label in values:
                self.add_record(TaskName.EVENTS, str(label), Node([]))
            return
        for value in values:
            row = make_row_node(value) if isinstance(value, list) and is_row(value) else None
            if not (row and self.visit_record(row, context)):
                self.visit_value(value, context)

    def is_type_list(self, values: list[Value]) -> bool:
        """Whether `values` are event types without triggers, some of which may be unknown."""
        texts = [value for value in values if isinstance(value, str)]
        return len(texts) == len(values) and any(
            text[:1].isupper() and self.find_label_task(text) is TaskName.EVENTS for text in texts
        )

    def is_single_row(self, values: list[Value], context: _VisitContext) -> bool:
        """Whether `values` is one record, such as ["Die", "killed"], and not a list of items."""
        texts = [value for value in values if isinstance(value, str)]
        if context.label is not None:
            return context.task is TaskName.RELATIONS and len(texts) == len(values) == 2
        label_count = sum(self.find_label_task(text) is not None for text in texts)
        return label_count == 1 and 2 <= len(values) <= 3

    def visit_wrapper(self, node: Node, context: _VisitContext) -> None:
        fields = _list_asserted_fields(node)
        label_tasks = [self.find_label_task(field.key, context.task) for field in fields]
        sibling_task = next(filter(None, label_tasks), None)
        for field, label_task in zip(fields, label_tasks, strict=True):
            key, value = field.key, field.value
            key_task = None if field.kind is KeyKind.ROLE_NAME else find_key_task(key)
            if task := label_task or key_task:
                self.addressed_tasks.add(task)
                self.visit_value(value, _VisitContext(task, key if label_task else context.label))
            elif field.kind is KeyKind.TYPE or field.is_positional:
                self.visit_value(value, context)
            elif field.kind is KeyKind.UNKNOWN and (
                value_task := self.find_label_task(field.text, context.task)
            ):
                self.add_text(value_task, field.text, key)
            elif isinstance(value, Node) and _is_keyed_by_text(field, value):
                self.visit_value(Node([*make_node([("text", key)]).fields, *value.fields]), context)
            elif _is_unknown_type(field, sibling_task, context):
                self.visit_value(value, _VisitContext(sibling_task or context.task, key))
            elif field.is_nested:
                self.visit_value(value, context)

    def visit_record(self, node: Node, context: _VisitContext) -> bool:
        """Add `node` as an event, entity or relation. Return False if it is none of those."""
        label, task = context.label, context.task
        if type_field := self.find_type_field(node, context):
            label, node = type_field.text, node.omit_fields(type_field)
            task = find_key_task(type_field.key) or self.find_label_task(label, task) or task
        has_trigger = any(field.text for field in node.select_fields(KeyKind.TRIGGER))
        own_fields = node.select_fields(KeyKind.ARGUMENTS) if has_trigger else []
        if has_trigger or (type_field and node.has_field(KeyKind.TEXT)):
            # In a record that has its span, a key such as `contact` is an invented role.
            own_fields += (field for field in node.fields if resolve_event_type(field.key))
        if event_lists := list(filter(self.holds_events, node.omit_fields(*own_fields).fields)):
            if has_trigger:  # An event, and its subevents
                self.add_record(TaskName.EVENTS, label, node.omit_fields(*event_lists))
            elif type_field is None:
                return False
            self.visit_wrapper(Node(event_lists), _VisitContext(task, label))
            return True
        record_task = _infer_record_task(node, task, label)
        has_typed_span = label is not None and any(
            field.kind is KeyKind.TEXT or (type_field and field.is_positional)
            for field in node.fields
        )
        if record_task is None and not (has_typed_span and read_spans(node)):
            return False
        self.add_record(record_task, label, node, type_field.key if type_field else "")
        return True

    def find_type_field(self, node: Node, context: _VisitContext) -> ReplyField | None:
        """Keys decide first, then the sibling records, then the ontology, then the position."""
        if all(map(self.maps_text_to_type, node.fields)):
            return None
        label_counts = context.label_counts or Counter()
        has_trigger_key = node.has_field(KeyKind.TRIGGER)

        def is_candidate(field: ReplyField) -> bool:
            if not field.text or field.text in MENTION_TYPES or parse_operand_key(field.key):
                return False
            if field.kind is KeyKind.TYPE:
                return True
            if field.kind is not KeyKind.UNKNOWN and not field.key.lower().endswith("name"):
                return False
            # Under a type, a record's strings are texts, but for an exact subtype.
            if context.label is not None and not has_trigger_key and field.text not in EVENT_TYPES:
                return False
            task = self.find_label_task(field.text)
            if field.kind is KeyKind.TEXT:
                return has_trigger_key or task is TaskName.EVENTS
            # An event with a trigger needs a type, even one that the ontology lacks.
            needs_type = has_trigger_key and context.label is None
            is_implied = needs_type and (find_key_task(field.key) or field.key[:1].islower())
            return bool(task or label_counts[field.key] or is_implied)

        def rank_candidate(field: ReplyField) -> tuple[int, ...]:
            task = self.find_label_task(field.text, context.task)
            name = (_TYPE_RESOLVERS[task](field.text) if task else None) or ""
            # The class `Event` only says that the type is in another field.
            is_type_key = field.kind is KeyKind.TYPE and bool(task or not find_key_task(field.text))
            sibling_count = 0 if is_type_key else label_counts[field.key]
            is_relation, is_subtype = task is TaskName.RELATIONS, "." in name
            is_exact = is_subtype and name == field.text
            is_capitalized = field.text[0].isupper()
            return (
                is_type_key,
                is_exact,
                sibling_count,
                bool(task),
                is_relation,
                is_subtype,
                is_capitalized,
            )

        return max(filter(is_candidate, node.fields), key=rank_candidate, default=None)

    def maps_text_to_type(self, field: ReplyField) -> bool:
        """Whether `field` is like "killed": "Die"."""
        key = field.key
        is_name = key.isdigit() or find_key_task(key) or self.find_label_task(key)
        is_type = field.text[:1].isupper() and self.find_label_task(field.text) is not None
        return field.kind is KeyKind.UNKNOWN and not is_name and is_type

    def holds_events(self, field: ReplyField) -> bool:
        """Whether `field` makes its node a wrapper of events."""
        if field.kind in (KeyKind.ROLE_NAME, KeyKind.METADATA):
            return False
        if field.kind is KeyKind.ARGUMENTS:  # A tool call, whose arguments are the answer
            inner_fields = field.value.fields if isinstance(field.value, Node) else []
            return any(
                inner.kind is KeyKind.TRIGGER or _is_event_list(inner) for inner in inner_fields
            )
        is_list = isinstance(field.value, list)
        elements = field.value if isinstance(field.value, list) else [field.value]
        nodes = [element for element in elements if isinstance(element, Node)]
        if field.kind is KeyKind.TRIGGER:
            return is_list and any(node.has_field(KeyKind.TYPE) for node in nodes)
        return (
            self.find_label_task(field.key) is TaskName.EVENTS
            or _is_event_list(field)
            or any(node.has_field(KeyKind.TRIGGER) for node in nodes)
        )


def _is_event_list(field: ReplyField) -> bool:
    return field.is_nested and field.key.lower().endswith("events")


def _infer_record_task(node: Node, task: TaskName | None, label: str | None) -> TaskName | None:
    """The task of `node`, if its keys or `label` show that it is a record."""
    if node.has_field(KeyKind.TRIGGER) and task is not TaskName.RELATIONS:
        return TaskName.EVENTS
    is_typed_event = task is TaskName.EVENTS and label is not None
    # Business is a coarse event type and a relation subtype.
    if has_operand_keys(node) and (not is_typed_event or resolve_relation_type(label or "")):
        return TaskName.RELATIONS
    if is_typed_event or (task is TaskName.RELATIONS and label is not None):
        return task
    if task is TaskName.ENTITIES and (label is not None or node.has_field(KeyKind.TEXT)):
        return task
    if node.has_field(KeyKind.ARGUMENTS):
        return TaskName.EVENTS
    # A role key shows an event, unless it is an entity type, an echo or beside a list of items.
    role_keys = [field.key for field in node.select_fields(KeyKind.ROLE_NAME)]
    is_wrapper = any(
        field.is_nested and field.kind is not KeyKind.ROLE_NAME and find_key_task(field.key)
        for field in node.fields
    )
    has_role = any(
        resolve_role(key) not in ("Sentence", "Entity") and (label or not resolve_entity_type(key))
        for key in role_keys
    )
    is_wrapper |= any(field.key in ENTITY_TYPES for field in node.fields)
    return TaskName.EVENTS if has_role and not is_wrapper else None


def _list_asserted_fields(wrapper: Node) -> list[ReplyField]:
    """Leave out remarks and the echoed input, unless nothing else can hold the answer.

    `sentence` can also be the event type.
    """
    nested_count = sum(field.is_nested for field in wrapper.fields)
    has_task_key = any(find_key_task(field.key) for field in wrapper.fields)
    return [
        field
        for field in wrapper.fields
        if field.kind is not KeyKind.METADATA or (field.is_nested and nested_count == 1)
        if normalize_label(field.key) != "sentence" or (field.is_nested and not has_task_key)
    ]


def _is_keyed_by_text(field: ReplyField, record: Node) -> bool:
    """Whether `field` is like "killed": {"type": "Die"}, whose key is the record's only span."""
    is_name = field.kind is not KeyKind.UNKNOWN or normalize_label(field.key) in _WRAPPER_KEYS
    span_fields = record.select_fields(KeyKind.TRIGGER, KeyKind.TEXT, KeyKind.UNKNOWN)
    return not (is_name or span_fields) and record.has_field(KeyKind.TYPE)


def _is_unknown_type(
    field: ReplyField, sibling_task: TaskName | None, context: _VisitContext
) -> bool:
    """Whether an unknown key of a wrapper is a type that the ontology lacks."""
    if field.kind is not KeyKind.UNKNOWN or context.label is not None:
        return False
    record_kinds = (KeyKind.TRIGGER, KeyKind.ARGUMENTS)
    if isinstance(field.value, Node) and not field.value.has_field(*record_kinds):
        return False
    if not field.is_nested:
        return (sibling_task or context.task) is not None
    is_implied = field.key[0].isupper() and normalize_label(field.key) not in _WRAPPER_KEYS
    return sibling_task is not None or is_implied
