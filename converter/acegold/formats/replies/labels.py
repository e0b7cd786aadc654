"""ACE's spelling of the labels in a reply, and the texts that stand for no value."""

import re
from collections.abc import Callable
from functools import lru_cache

from acegold import ontology

# The names that published systems use, where they differ from ACE's in more than case and
# punctuation. Each is in the form that `normalize_label` returns.
_RENAMED_LABELS = {
    # GoLLIE
    "sentenceact": "Justice.Sentence",
    "orglocationorigin": "GEN-AFF.Org-Location",
    # KnowCoder and UIE
    "arrestjaildetain": "Justice.Arrest-Jail",
    "transportation": "Movement.Transport",
    "born": "Life.Be-Born",
    "startorganization": "Business.Start-Org",
    "endorganization": "Business.End-Org",
    "mergeorganization": "Business.Merge-Org",
    # The entity type ORG and the role Org
    "organization": "ORG",
    # Entity and relation types, spelled out
    "person": "PER",
    "location": "LOC",
    "facility": "FAC",
    "vehicle": "VEH",
    "weapon": "WEA",
    "geographicalsocialpolitical": "GPE",
    "geopolitical": "GPE",
    "physical": "PHYS",
    "personalsocial": "PER-SOC",
    "agentartifact": "ART",
    "organizationaffiliation": "ORG-AFF",
    "generalaffiliation": "GEN-AFF",
    "genaffiliation": "GEN-AFF",
}
# Roles that GoLLIE renames in one event type. The corpus has no Prosecutor in an appeal.
_RENAMED_CALL_ROLES = {("Justice.Appeal", "Prosecutor"): "Plaintiff"}
# Class names end in their kind: JusticeEvent, AgentArtifactRelationRelation. So do the
# guidelines' roles: Victim-Arg.
_KIND_SUFFIX = re.compile(r"(?:arg|event|entity|relation(?:relation)?)\Z")
_MAX_LABEL_LENGTH = 100
_PLACEHOLDERS = frozenset(
    {"", "na", "nan", "nil", "no", "none", "nonenone", "null", "unknown", "unspecified", "empty"}
)
_PLACEHOLDER_PHRASE = re.compile(
    r"<[^<>]*>|no (?:\w+ )?(?:event|trigger|argument|participant)s?\b.*"
    r"|(?:not|none) (?:\w+ly )?(?:specified|mentioned|applicable|available|stated|given|provided"
    r"|found)\b.*",
    re.IGNORECASE,
)


def _find_label(label: str, lookup: Callable[[str], str | None]) -> str | None:
    return _find_short_label(label, lookup) if len(label) <= _MAX_LABEL_LENGTH else None


@lru_cache(maxsize=2**14)
def _find_short_label(label: str, lookup: Callable[[str], str | None]) -> str | None:
    name = ontology.normalize_label(label)
    for candidate in (name, _KIND_SUFFIX.sub("", name)):
        if match := lookup(candidate) or lookup(_RENAMED_LABELS.get(candidate, "")):
            return match
    return None


def resolve_event_type(label: str) -> str | None:
    return _find_label(label, ontology.find_event_type)


def resolve_role(label: str) -> str | None:
    return _find_label(label, ontology.find_role)


def resolve_entity_type(label: str) -> str | None:
    return _find_label(label, ontology.find_entity_type)


def resolve_relation_type(label: str) -> str | None:
    return _find_label(label, ontology.find_relation_type)


def resolve_call_keyword(class_name: str, keyword: str) -> str:
    """ACE's role for a keyword that `class_name` renames, or else `keyword`."""
    key = resolve_event_type(class_name) or "", resolve_role(keyword) or ""
    return _RENAMED_CALL_ROLES.get(key, keyword)


def is_placeholder(text: str) -> bool:
    """Whether `text` is a usual way to write "no value", such as `N/A`, `...` or `<trigger>`."""
    if len(text) > _MAX_LABEL_LENGTH:
        return False
    return ontology.normalize_label(text) in _PLACEHOLDERS or bool(
        _PLACEHOLDER_PHRASE.fullmatch(text.strip("()"))
    )
