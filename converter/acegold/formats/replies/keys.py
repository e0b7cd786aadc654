"""What a key of a reply's object means, judged by its words."""

import re
from enum import Enum, StrEnum, auto
from functools import lru_cache

from acegold.formats.replies.labels import resolve_event_type, resolve_role
from acegold.ontology import normalize_label


class TaskName(StrEnum):
    EVENTS = auto()
    ENTITIES = auto()
    RELATIONS = auto()


class KeyKind(Enum):
    TRIGGER = auto()
    TYPE = auto()  # Its value is a type.
    ROLE = auto()  # Its value is a role.
    ROLE_NAME = auto()  # The key is itself one of ACE's roles.
    ARGUMENTS = auto()
    TEXT = auto()
    MODALITY = auto()
    METADATA = auto()  # Its value asserts nothing that is scored.
    UNKNOWN = auto()


_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_KIND_WORDS = {
    KeyKind.TRIGGER: "trigger triggers anchor",
    KeyKind.TYPE: "type types subtype label class category kind",
    KeyKind.ROLE: "role",
    KeyKind.ARGUMENTS: "arguments args roles participants",
    KeyKind.TEXT: "text span spans value mention word words phrase name argument arg content",
    KeyKind.MODALITY: "modality",
    KeyKind.METADATA: "id index idx start end offset offsets char token tokens confidence score "
    "probability description definition explanation reason reasoning rationale justification "
    "evidence note notes comment summary thought analysis input context document error status "
    "tense polarity genericity is has",
}
_WORD_KINDS = {word: kind for kind, words in _KIND_WORDS.items() for word in words.split()}
_TASK_WORDS = {
    **dict.fromkeys(("event", "events", "trigger", "triggers"), TaskName.EVENTS),
    **dict.fromkeys(("entity", "entities", "ner"), TaskName.ENTITIES),
    **dict.fromkeys(("relation", "relations", "relationship", "relationships"), TaskName.RELATIONS),
}
# An operand is an argument of a relation.
_OPERAND_KEY = re.compile(
    r"(?:(?P<first>head|subj(?:ect)?|source|from|(?:arg|argument|entity|e)1)"
    r"|tail|obj(?:ect)?|target|to|(?:arg|argument|entity|e)2)(?:entity|text|span|name|id)?"
    r"(?P<type>type)?"
)


def _split_words(key: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(key)]


@lru_cache(maxsize=2**12)
def classify_key(key: str) -> KeyKind:
    """The last known word decides, as in `trigger_start`, unless it only says "text" or "type"."""
    if resolve_role(key):
        return KeyKind.ROLE_NAME
    if resolve_event_type(key):  # The first word of Start-Org says nothing of an offset.
        return KeyKind.UNKNOWN
    kinds = [_WORD_KINDS[word] for word in _split_words(key) if word in _WORD_KINDS]
    match kinds:
        case [*_, KeyKind.TRIGGER | KeyKind.TYPE | KeyKind.ROLE as kind, KeyKind.TEXT]:
            return kind
        case [*_, KeyKind.METADATA, KeyKind.TEXT]:
            return KeyKind.METADATA
        case [*_, KeyKind.ROLE, KeyKind.TYPE]:
            return KeyKind.ROLE
        case [*_, kind]:
            return kind
    return KeyKind.UNKNOWN


@lru_cache(maxsize=2**12)
def find_key_task(key: str) -> TaskName | None:
    """The task that a word of `key` names, as in `event_list` or `entityType`."""
    return next((_TASK_WORDS[word] for word in _split_words(key) if word in _TASK_WORDS), None)


@lru_cache(maxsize=2**12)
def parse_operand_key(key: str) -> tuple[int, bool] | None:
    """The index of the relation argument that `key` names, and whether it names its type."""
    match = _OPERAND_KEY.fullmatch(normalize_label(key))
    return (0 if match["first"] else 1, bool(match["type"])) if match else None
