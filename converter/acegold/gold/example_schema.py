"""The keys and types of an example, for `gold.examples()` and the Hugging Face export."""

from acegold.gold.columns import SPAN_PARTS

# The name of an Arrow type, a list of one feature, or a dictionary of features.
type Feature = str | list[Feature] | dict[str, Feature]


def _declare_keys(feature: Feature, names: str) -> dict[str, Feature]:
    return dict.fromkeys(names.split(), feature)


SPAN: dict[str, Feature] = {part: "string" if part == "text" else "int64" for part in SPAN_PARTS}
_MENTION_KEYS = {
    **_declare_keys("string", "mention_id entity_id kind type subtype mention_type val"),
    **_declare_keys(SPAN, "extent ace_head ud_head"),
    "coordination": "bool",
}
MENTION = {**_MENTION_KEYS, "sentence_id": "string"}
ARGUMENT = {"position": "int64", "role": "string", **_MENTION_KEYS, "argument_extent": SPAN}
EVENT_ARGUMENT = ARGUMENT | _declare_keys(
    ["string"], "coref_mention_ids sentence_coref_mention_ids"
)
RELATION: dict[str, Feature] = {
    **_declare_keys("string", "relation_mention_id relation_id type subtype sentence_id"),
    "extent": SPAN,
    "arguments": [ARGUMENT],
}
EVENT: dict[str, Feature] = {
    **_declare_keys("string", "event_mention_id event_id event_type"),
    **_declare_keys("string", "modality polarity genericity tense sentence_id"),
    **_declare_keys(SPAN, "trigger extent ldc_scope"),
    "arguments": [EVENT_ARGUMENT],
}
_DOCUMENT_KEYS = _declare_keys("string", "doc_id split language genre")
_SENTENCE_KEYS = {
    "sentence_id": "string",
    "sentence_index": "int64",
    **_declare_keys("string", "section speaker"),
    **_declare_keys("bool", "joined cut"),
    **_declare_keys("int64", "start_char end_char"),
    "text": "string",
}
_CONTENT_KEYS: dict[str, Feature] = {
    "tokens": ["string"],
    **_declare_keys(["int64"], "token_start_chars token_end_chars"),
    **_declare_keys(["string"], "trigger_tags head_tags"),
    "mentions": [MENTION],
    "relations": [RELATION],
    "events": [EVENT],
}
NESTED_SENTENCE = _SENTENCE_KEYS | _declare_keys("int64", "start_token end_token")
LEVELS: dict[str, dict[str, Feature]] = {
    "sentence": _DOCUMENT_KEYS | _SENTENCE_KEYS | _CONTENT_KEYS,
    "document": {
        **_DOCUMENT_KEYS,
        "text": "string",
        "sentences": [NESTED_SENTENCE],
        **_CONTENT_KEYS,
    },
}
