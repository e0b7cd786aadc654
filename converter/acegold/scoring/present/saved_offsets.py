"""Write aligned predictions with IDs, offsets and known labels only, so that they can be shared."""

import json
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby
from typing import Any

from acegold.core.records import Line, TokenSpan
from acegold.formats.predictions.saved_offsets import HEADER_KEY
from acegold.gold.store import GoldStore
from acegold.scoring.align.aligned import Answered, Placement
from acegold.scoring.items import OUTSIDE, AlignedSpan, PredictedItem, SpanKeys
from acegold.scoring.labels import Labels, LabelSet
from acegold.scoring.settings import Settings
from acegold.scoring.tasks import ENTITY, RELATION, TRIGGER

_LIST_KEYS = {TRIGGER: "events", ENTITY: "entities", RELATION: "relations"}


class OffsetsWriter:
    """Unknown labels and texts that were not found get numbers, so that they stay distinct."""

    def __init__(self, store: GoldStore, settings: Settings, labels: Labels) -> None:
        self._labels = labels
        self._numbers: dict[Hashable, int] = {}
        options = settings.to_options()
        if len(schemes := store.list_schemes(settings.split_scheme)) == 1:
            options["split_scheme"] = schemes[0]
        header = {"segmentation": store.segmentation, "settings": options}
        self._lines = [json.dumps({HEADER_KEY: header})]

    def add_document(
        self,
        keys: SpanKeys,
        placements: Iterable[tuple[Placement, str | None]],
        answered: Answered,
        skipped_sentences: set[int],
    ) -> None:
        """Each of `placements` comes with the ID of its given trigger, if it has one."""
        document = keys.document

        def build_address(sentence: int | None) -> Line:
            if sentence is None or sentence == OUTSIDE:
                return {"doc_id": document.id}
            return {"sentence_id": document.get_sentence_id(sentence)}

        lines: list[Line] = []
        answered_triggers, sentences = set(), set()
        # The order is kept, since a preset's tool may keep only the last of two items.
        ordered = sorted(placements, key=lambda pair: (pair[0].item.kind, pair[0].item.number))
        for (kind, sentence, has_triggers, given_id), pairs in groupby(ordered, _get_line_key):
            values = [self._encode_placement(placement, keys) for placement, _ in pairs]
            if given_id:
                lines += ({"event_mention_id": given_id, **v, "trigger": None} for v in values)
                answered_triggers.add(given_id)
            else:
                flags = {} if has_triggers else {"no_triggers": True}
                lines.append({**build_address(sentence), _LIST_KEYS[kind]: values, **flags})
                sentences.add(sentence)
        empty_sentences = answered.sentences - sentences
        # Only a line for the whole document answers every sentence and the text outside them.
        if len(answered.sentences) > len(document.sentences):
            lines.append({**build_address(None), "events": []})
        else:
            lines += (
                {**build_address(n), "events": []} for n in sorted(empty_sentences - {OUTSIDE})
            )
        lines += ({**build_address(n), "events": [], "skipped": True} for n in skipped_sentences)
        unanswered_triggers = sorted(answered.triggers - answered_triggers)
        lines += ({"event_mention_id": name, "skipped": True} for name in unanswered_triggers)
        self._lines += map(json.dumps, lines)

    def encode(self) -> bytes:
        return "".join(f"{line}\n" for line in self._lines).encode()

    def _encode_placement(self, placement: Placement, keys: SpanKeys) -> Line:
        item, labels = placement.item, self._labels
        spans = [self._encode_span(span, item, keys) for span in item.spans]
        if item.kind == ENTITY:
            line = {**spans[0], "type": self._encode_label(item.label, labels.entity_types)}
            return line | self._encode_optional(item, "mention_type", labels.mention_types)
        if item.kind == RELATION:
            for span, types in zip(spans, item.entity_types, strict=True):
                if len(types) == 1:  # Several types come from the entities, which are saved too.
                    span["type"] = self._encode_label(min(types), labels.entity_types)
            label = self._encode_label(item.label, labels.relation_types)
            return {"type": label, "arg1": spans[0], "arg2": spans[1]}
        return {
            "event_type": self._encode_label(item.label, labels.event_types),
            "trigger": spans[0],
            "arguments": self._encode_arguments(placement.arguments, keys),
            **self._encode_optional(item, "modality", labels.modalities),
        }

    def _encode_arguments(self, arguments: Sequence[PredictedItem], keys: SpanKeys) -> list[Line]:
        return [
            {
                "role": self._encode_label(item.label, self._labels.roles),
                **self._encode_span(item.spans[0], item, keys),
            }
            for item in arguments
        ]

    def _encode_span(self, span: AlignedSpan, item: PredictedItem, keys: SpanKeys) -> Line:
        if span.chars is None:
            return {"not_found": self._get_number(span.key)}
        flags = {"repeat": True} if item.is_repeat and item.kind != RELATION else {}
        # Several tokens can share their characters, as `&`, `amp` and `;` do.
        if isinstance(key := span.key, TokenSpan) and key != keys.get_key(span.chars):
            return {"start_token": key.start, "end_token": key.end, **flags}
        return {"start_char": span.chars.start, "end_char": span.chars.end, **flags}

    def _encode_optional(self, item: PredictedItem, name: str, labels: LabelSet) -> dict[str, Any]:
        value = getattr(item, name)
        return {name: self._encode_label(value, labels)} if value else {}

    def _encode_label(self, label: str, labels: LabelSet) -> str:
        return labels.find_label(label) or f"unknown-{self._get_number(label)}"

    def _get_number(self, value: Hashable) -> int:
        return self._numbers.setdefault(value, len(self._numbers) + 1)


def _get_line_key(pair: tuple[Placement, str | None]) -> tuple[str, int | None, bool, str | None]:
    item = pair[0].item
    return item.kind, item.sentence, item.has_trigger, pair[1]
