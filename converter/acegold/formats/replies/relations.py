"""Entities, and the relations between them."""

from collections import defaultdict
from copy import replace

from acegold.formats.records import PredictedEntity, PredictedRelation
from acegold.formats.replies.keys import KeyKind, parse_operand_key
from acegold.formats.replies.labels import resolve_entity_type, resolve_relation_type, resolve_role
from acegold.formats.replies.spans import MISSING_SPAN, read_spans
from acegold.formats.replies.values import Node, Value
from acegold.ontology import MENTION_TYPES


def read_entities(label: str, node: Node) -> list[PredictedEntity]:
    """An entity of the type `label` for each span in `node`."""
    mention_type = next((field.text for field in node.fields if field.text in MENTION_TYPES), None)
    entity_type = resolve_entity_type(label) or label
    return [PredictedEntity(entity_type, span, mention_type) for span in read_spans(node)]


def has_operand_keys(node: Node) -> bool:
    """Whether `node` names both arguments of a relation, as `head` and `tail` do."""
    return {(0, False), (1, False)} <= {parse_operand_key(field.key) for field in node.fields}


def read_relations(label: str | None, node: Node) -> list[PredictedRelation]:
    """The relation in `node`, unless the reply ended before it was complete."""
    values = {parse_operand_key(field.key): field.value for field in reversed(node.fields)}
    if has_operand_keys(node):
        operands = [values[0, False], values[1, False]]
    else:
        operands = [*_list_positional_operands(node), None, None]
    arg1, arg2 = (_read_operand(operands[index], values.get((index, True))) for index in (0, 1))
    if label is None:
        fields = node.select_fields(KeyKind.UNKNOWN)
        label = next((field.text for field in fields if not parse_operand_key(field.key)), "")
    if node.is_truncated and (not label or MISSING_SPAN in (arg1.span, arg2.span)):
        return []
    return [PredictedRelation(resolve_relation_type(label) or label, arg1, arg2)]


def _list_positional_operands(node: Node) -> list[Value]:
    kinds = (KeyKind.ARGUMENTS, KeyKind.TEXT, KeyKind.ROLE_NAME, KeyKind.UNKNOWN)
    fields = node.select_fields(*kinds)
    values = [field.value for field in fields if resolve_role(field.key) != "Sentence"]
    match values:
        case [list() as operands]:
            return operands
        case [Node(fields=[first, second])]:
            return [first.value, second.value]
    return values


def _read_operand(value: Value, label: Value) -> PredictedEntity:
    match value:
        case Node():
            label = next((field.text for field in value.select_fields(KeyKind.TYPE)), label)
        case [str() as text, str() as name] if resolve_entity_type(name):
            value, label = text, name
    entity_type = (resolve_entity_type(label) or label) if isinstance(label, str) else None
    return PredictedEntity(entity_type, next(iter(read_spans(value)), MISSING_SPAN))


def link_operands(
    relations: list[PredictedRelation],
    entities: list[PredictedEntity],
    entities_by_id: dict[str, PredictedEntity],
) -> list[PredictedRelation]:
    """Complete each argument that names one of `entities` by its ID, or by its text alone."""
    types_by_span = defaultdict(set)
    for entity in entities:
        types_by_span[entity.span].add(entity.entity_type)

    def link_operand(operand: PredictedEntity) -> PredictedEntity:
        types = types_by_span[operand.span]
        if operand.entity_type is None and len(types) == 1:
            return replace(operand, entity_type=next(iter(types)))
        return entities_by_id.get(operand.span.text or "", operand)

    return [
        replace(relation, arg1=link_operand(relation.arg1), arg2=link_operand(relation.arg2))
        for relation in relations
    ]
