"""Other tools' scorers, as counting policies.

Each of them loses some items in its loader or in a set, and then credits every prediction that
equals some gold item. So a policy is the steps that lose or change items, and nothing else.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from copy import replace
from dataclasses import dataclass
from typing import Any, cast

from acegold.core.records import Document
from acegold.scoring.items import GoldItem, Item, ItemsByKind, PredictedItem
from acegold.scoring.labels import is_symmetric
from acegold.scoring.tasks import ARGUMENT, ENTITY, MENTION, RELATION, TRIGGER, Metric

# Takes a document's gold or predicted items, in file order, and returns the kinds that it changes.
type Step = Callable[[ItemsByKind[Any], Document], ItemsByKind[Any]]


@dataclass(frozen=True, slots=True)
class Preset:
    """`segmentation` names the benchmark whose selection is used on gold that has none.

    `set_fields` has the kinds that the tool puts in a set, with the fields that the set's key has
    beyond the metric's. For `recall_kinds`, recall counts the gold that equals some prediction.
    `entity_type_steps` give the gold entities that Rel+ takes its types from.
    """

    segmentation: str
    tasks: tuple[str, ...]
    gold_steps: tuple[Step, ...] = ()
    predicted_steps: tuple[Step, ...] = ()
    entity_type_steps: tuple[Step, ...] = ()
    set_fields: Mapping[str, tuple[str, ...]] = frozendict()
    recall_kinds: tuple[str, ...] = ()
    extra_metrics: tuple[Metric, ...] = ()
    has_relation_subtypes: bool = True


def apply_steps[T: Item](
    steps: tuple[Step, ...], items: ItemsByKind[T], document: Document
) -> ItemsByKind[T]:
    items = {kind: items.get(kind, []) for kind in (TRIGGER, ARGUMENT, ENTITY, RELATION)}
    for step in steps:
        items = items | step(items, document)
    return items


def keep_last_by_key[T: Item](items: Iterable[T], get_key: Callable[[T], Hashable]) -> list[T]:
    return list({get_key(item): item for item in items}.values())


def _derive_item[T: Item](item: T, **changes: Any) -> T:
    changes |= {"origin": item.origin or item} if isinstance(item, PredictedItem) else {}
    return cast(T, replace(item, **changes))


def _reverse_relation[T: Item](item: T) -> T:
    names = ["span", *(["mentions"] if isinstance(item, GoldItem) else ["spans", "entity_types"])]
    return _derive_item(item, **{name: getattr(item, name)[::-1] for name in names})


def _keep_last(kind: str, get_key: Callable[[Any], Hashable]) -> Step:
    return lambda items, _: {kind: keep_last_by_key(items[kind], get_key)}


def _keep_first(kind: str, get_key: Callable[[Any], Hashable]) -> Step:
    def keep_first(items: ItemsByKind[Item], _: Document) -> ItemsByKind[Item]:
        first_items: dict[Hashable, Item] = {}
        for item in items[kind]:
            first_items.setdefault(get_key(item), item)
        return {kind: list(first_items.values())}

    return keep_first


def _retype_arguments(items: ItemsByKind[Item], _: Document) -> ItemsByKind[Item]:
    """An argument has the one type that is left on its trigger."""
    types = {trigger.span: trigger.label for trigger in items[TRIGGER]}
    return {
        ARGUMENT: [
            item if item.event_type == label else _derive_item(item, event_type=label)
            for item in items[ARGUMENT]
            for label in [types[item.trigger]]
        ]
    }


def _relabel_triggers(items: ItemsByKind[Item], _: Document) -> ItemsByKind[Item]:
    """OneIE counts every gold trigger on a span, but compares only with the type of the first."""
    labels = {trigger.span: trigger.label for trigger in reversed(items[TRIGGER])}
    return {TRIGGER: [replace(item, label=labels[item.span]) for item in items[TRIGGER]]}


def _drop_wide_entities(items: ItemsByKind[Any], _: Document) -> ItemsByKind[Item]:
    """DyGIE++ enumerates spans of up to 8 tokens, and never counts a wider gold entity."""
    return {ENTITY: [item for item in items[ENTITY] if item.span.end - item.span.start <= 8]}


def _replace_overlapping_mentions(*, claims_tokens: bool) -> Step:
    """An argument that overlaps an earlier entity mention is replaced by that mention.

    With `claims_tokens`, a mention that is replaced can itself replace a later one.
    """

    def replace_mentions(items: ItemsByKind[Any], _: Document) -> ItemsByKind[GoldItem]:
        owners: dict[tuple[int, int], GoldItem] = {}
        replacements: dict[str, GoldItem] = {}
        for entity in items[ENTITY]:
            tokens = [(entity.sentence, n) for n in range(entity.span.start, entity.span.end)]
            if overlapped := [owners[token] for token in tokens if token in owners]:
                replacements[entity.annotation.id] = overlapped[-1]
            if claims_tokens or not overlapped:
                owners |= dict.fromkeys(tokens, entity)

        def replace_in(item: GoldItem, spans: tuple[Any, ...]) -> tuple[Any, Any]:
            ends = [
                (new.span, new.annotation) if (new := replacements.get(m.id)) else (span, m)
                for span, m in zip(spans, item.mentions, strict=True)
            ]
            return tuple(span for span, _ in ends), tuple(mention for _, mention in ends)

        arguments, relations = [], []
        for item in items[ARGUMENT]:
            (span,), mentions = replace_in(item, (item.span,))
            arguments.append(replace(item, span=span, mentions=mentions))
        for item in items[RELATION]:
            span, mentions = replace_in(item, item.span)
            relations.append(replace(item, span=span, mentions=mentions))
        return {ARGUMENT: arguments, RELATION: relations}

    return replace_mentions


def _keep_first_relation(is_unordered: Callable[[str], bool]) -> Step:
    """Keep one relation for each pair of mentions. An unordered type's pair is in text order."""

    def keep_first(items: ItemsByKind[Any], document: Document) -> ItemsByKind[GoldItem]:
        indices = {entity.annotation.id: n for n, entity in enumerate(items[ENTITY])}

        def get_pair(item: Any) -> Hashable:
            # ACE05-R merges mentions, so an argument need not be among the entities.
            pair = [
                (span.start, indices.get(mention.id, -1), mention.id)
                for span, mention in zip(item.span, item.mentions, strict=True)
            ]
            return tuple(sorted(pair) if is_unordered(item.label) else pair)

        return _keep_first(RELATION, get_pair)(items, document)

    return keep_first


def _sort_relation_arguments(applies_to: Callable[[str], bool]) -> Step:
    """Put the arguments in one order, so that it does not matter for these types."""
    return lambda items, _: {
        RELATION: [
            _reverse_relation(item)
            if applies_to(item.label) and repr(item.span[0]) > repr(item.span[1])
            else item
            for item in items[RELATION]
        ]
    }


def _mirror_symmetric_relations(items: ItemsByKind[Item], _: Document) -> ItemsByKind[Item]:
    mirrored = [_reverse_relation(item) for item in items[RELATION] if is_symmetric(item.label)]
    return {RELATION: items[RELATION] + mirrored}


def _erase_header_predictions(items: ItemsByKind[Item], document: Document) -> ItemsByKind[Item]:
    """On its ACE05-E test split, DEGREE erases what it predicts in the first four sentences."""
    if document.benchmark != "degree-e" or document.split != "test":
        return {}
    return {k: [i for i in items[k] if i.sentence not in range(4)] for k in (TRIGGER, ARGUMENT)}


_KEEP_LAST_ENTITY = _keep_last(ENTITY, lambda item: item.span)
_DYGIEPP_STEPS = (
    _keep_last(TRIGGER, lambda item: item.span),
    _keep_last(ARGUMENT, lambda item: (item.trigger, item.span)),
    _retype_arguments,
    _KEEP_LAST_ENTITY,
    _keep_last(RELATION, lambda item: item.span),
)
_KEEP_FIRST_ROLE = _keep_first(ARGUMENT, lambda item: (item.annotation.id, item.mentions[0].id))
_EVENT_SETS = frozendict.fromkeys((TRIGGER, ARGUMENT), ())


def _build_oneie_preset(is_unordered: Callable[[str], bool]) -> Preset:
    return Preset(
        "oneie",
        ("events", "entities", "relations"),
        gold_steps=(
            _relabel_triggers,
            _replace_overlapping_mentions(claims_tokens=True),
            _KEEP_FIRST_ROLE,
            _keep_first_relation(is_unordered),
            _sort_relation_arguments(is_unordered),
        ),
        predicted_steps=(_sort_relation_arguments(is_unordered),),
        set_fields=frozendict({ARGUMENT: ("label",)}),
        extra_metrics=(MENTION,),
        has_relation_subtypes=False,
    )


PRESETS = frozendict(
    {
        "dygiepp": Preset(
            "dygiepp",
            ("events", "entities", "relations"),
            gold_steps=(*_DYGIEPP_STEPS, _drop_wide_entities),
            predicted_steps=_DYGIEPP_STEPS,
        ),
        "oneie": _build_oneie_preset(lambda _: True),
        "oneie-directional": _build_oneie_preset(is_symmetric),
        "textee": Preset("textee", ("events",), set_fields=_EVENT_SETS),
        "degree": Preset(
            "degree-e",
            ("events",),
            gold_steps=(_replace_overlapping_mentions(claims_tokens=False), _KEEP_FIRST_ROLE),
            predicted_steps=(_erase_header_predictions,),
            set_fields=_EVENT_SETS,
        ),
        "eeqa": Preset("dygiepp", ("events",), recall_kinds=(ARGUMENT,)),
        "pure": Preset("ace05-r", ("entities", "relations")),
        "pl-marker": Preset(
            "ace05-r",
            ("entities", "relations"),
            gold_steps=(_mirror_symmetric_relations,),
            predicted_steps=(
                _mirror_symmetric_relations,
                _keep_first(RELATION, lambda item: (item.span, item.label)),
            ),
            entity_type_steps=(_KEEP_LAST_ENTITY,),
        ),
        "nested-ner": Preset("nested-ner", ("entities",), set_fields=frozendict({ENTITY: ()})),
    }
)
