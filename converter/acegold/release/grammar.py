"""Parse an annotation file, and validate it against the grammar of APF 5.1.1.

An unknown element or attribute becomes an `Extra`, with a finding. A missing required one is
damage. The remaining tree has the shape that `apf.py` expects.
"""

import io
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import cast

from lxml import etree

from acegold import ontology
from acegold.core.records import Extra
from acegold.errors import DamageError
from acegold.release.findings import ReadLog

type Element = etree._Element


@dataclass(frozen=True, slots=True)
class _ElementRule:
    """An element's children, with DTD quantifiers, and its attributes.

    A missing `required` attribute is damage, and a missing `expected` one is a finding.
    """

    children: str = ""
    required: str = ""
    expected: str = ""
    optional: str = ""
    labels: Mapping[str, Iterable[str]] = field(default_factory=dict)

    @property
    def attributes(self) -> list[str]:
        return f"{self.required} {self.expected} {self.optional}".split()


_SPAN = _ElementRule("charseq")
_EVENT_ROLES = {"ROLE": ontology.EVENT_ROLES}
_RELATION_ROLES = {"ROLE": ontology.RELATION_ROLES}
_RULES = {
    "source_file": _ElementRule("document", optional="URI SOURCE TYPE VERSION AUTHOR ENCODING"),
    "document": _ElementRule("entity* value* timex2* relation* event*", expected="DOCID"),
    "entity": _ElementRule(
        "entity_mention* entity_attributes* external_link*",
        required="ID TYPE",
        optional="SUBTYPE CLASS",
        labels={"TYPE": ontology.ENTITY_TYPES},
    ),
    "entity_mention": _ElementRule(
        "extent head",
        required="ID",
        expected="TYPE",
        optional="LDCTYPE ROLE METONYMY_MENTION LDCATR",
        labels={"TYPE": ontology.MENTION_TYPES},
    ),
    "entity_attributes": _ElementRule("name*"),
    "name": _ElementRule("charseq", optional="NAME"),
    "external_link": _ElementRule(optional="RESOURCE EID"),
    "value": _ElementRule("value_mention*", required="ID TYPE", optional="SUBTYPE"),
    "value_mention": _ElementRule("extent", required="ID"),
    "timex2": _ElementRule(
        "timex2_mention*",
        required="ID",
        optional="VAL MOD ANCHOR_VAL ANCHOR_DIR SET NON_SPECIFIC COMMENT",
    ),
    "timex2_mention": _ElementRule("extent", required="ID"),
    "relation": _ElementRule(
        "relation_argument* relation_mention*",
        required="ID TYPE",
        optional="SUBTYPE MODALITY TENSE",
        labels={"TYPE": ontology.RELATION_TYPES},
    ),
    "relation_argument": _ElementRule(required="REFID ROLE", labels=_RELATION_ROLES),
    "relation_mention": _ElementRule(
        "extent? relation_mention_argument+", required="ID", optional="LEXICALCONDITION"
    ),
    "relation_mention_argument": _ElementRule(
        "extent?", required="REFID ROLE", labels=_RELATION_ROLES
    ),
    "event": _ElementRule(
        "event_argument* event_mention*",
        required="ID TYPE SUBTYPE",
        expected="MODALITY POLARITY GENERICITY TENSE",
        labels={
            "TYPE": {name.partition(".")[0] for name in ontology.EVENT_TYPES},
            "SUBTYPE": {name.partition(".")[2] for name in ontology.EVENT_TYPES},
            "MODALITY": ontology.MODALITIES,
            "POLARITY": ontology.POLARITIES,
            "GENERICITY": ontology.GENERICITIES,
            "TENSE": ontology.TENSES,
        },
    ),
    "event_argument": _ElementRule(required="REFID ROLE", labels=_EVENT_ROLES),
    "event_mention": _ElementRule(
        "extent? ldc_scope? anchor event_mention_argument*", required="ID", optional="LEVEL"
    ),
    "event_mention_argument": _ElementRule("extent?", required="REFID ROLE", labels=_EVENT_ROLES),
    "extent": _SPAN,
    "head": _SPAN,
    "ldc_scope": _SPAN,
    "anchor": _SPAN,
    "charseq": _ElementRule(required="START END"),
}
# Part of APF, so it gives no finding, but it has no column.
_KEPT_AS_XML = "external_resource"


def parse_apf(data: bytes, log: ReadLog) -> Element:
    """The root of an annotation file in UTF-8. No DTD is loaded and no entity expanded."""
    if b"<!ENTITY" in data:
        line = data.count(b"\n", 0, data.index(b"<!ENTITY")) + 1
        log.add_damage(f"line {line}", "it declares an XML entity, and those are never expanded")
        raise DamageError(log.damage)
    # Do not add `collect_ids=False`: it makes libxml2 load the DTD after all.
    parser = etree.XMLParser(
        encoding="utf-8",
        load_dtd=False,
        no_network=True,
        resolve_entities=False,
        remove_blank_text=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError:
        root = None
    # A reference to an undeclared entity is only a warning, since the DTD might declare it.
    errors = [e for e in parser.error_log if root is None or "UNDECLARED" in e.type_name]
    if errors or root is None:
        # libxml2's own messages quote the file.
        kind = errors[0].type_name.partition("_")[2].replace("_", " ") if errors else "empty"
        log.add_damage(f"line {errors[0].line}" if errors else None, f"broken XML ({kind.lower()})")
        raise DamageError(log.damage)
    if root.tag != "source_file":
        log.add_damage(f"line {root.sourceline}", "the root element is not <source_file>")
    elif not _build_dtd().validate(root):
        _check_element(root, None, "", log)
    log.raise_if_damaged()
    return root


def locate_element(element: Element) -> tuple[str | None, str]:
    """The ID of the nearest annotation that is or contains `element`, and the path from it."""
    owner = next((e for e in (element, *element.iterancestors()) if "ID" in e.attrib), None)
    base = element.getroottree() if owner is None else etree.ElementTree(owner)
    return None if owner is None else owner.get("ID"), base.getelementpath(element)


def log_bad_span(element: Element, owner: str | None, path: str, cause: str, log: ReadLog) -> None:
    """Record an invalid optional span as an extra, with a finding."""
    log.extras.append(Extra(owner, path, None, _serialize_element(element)))
    message = f"{path}: {cause}. It is null, and kept in the extras table."
    log.add_finding("bad-span", owner, message)


def read_attributes(element: Element, log: ReadLog) -> dict[str, str]:
    """An empty attribute becomes an extra too, since its column cannot tell it from none."""
    attributes: dict[str, str] = dict(element.items())  # type: ignore[arg-type]
    if "" in attributes.values():
        owner, path = locate_element(element)
        log.extras += (Extra(owner, path, k, "") for k, v in attributes.items() if not v)
    return attributes


@cache
def _build_dtd() -> etree.DTD:
    """The grammar as a DTD, so that only files that libxml2 rejects are checked in Python."""
    lines = []
    for tag, rule in _RULES.items():
        children = rule.children.split()
        if tag == "document":
            content = f"({'|'.join(child.rstrip('*') for child in children)})*"
        else:
            content = f"({','.join(children)})" if children else "(#PCDATA)"
        lines.append(f"<!ELEMENT {tag} {content}>")
        for name in rule.attributes:
            values = f"({'|'.join(rule.labels[name])})" if name in rule.labels else "CDATA"
            default = "#IMPLIED" if name in rule.optional.split() else "#REQUIRED"
            lines.append(f"<!ATTLIST {tag} {name} {values} {default}>")
    return etree.DTD(io.StringIO("\n".join(lines)))


def _check_element(element: Element, owner: str | None, path: str, log: ReadLog) -> None:
    """Check a known element and its descendants. `path` leads to it from the annotation `owner`."""
    rule = _RULES[element.tag]
    if "ID" in rule.required.split():
        owner, path = element.get("ID"), ""
    location = f"line {element.sourceline}" + (f", {owner}" if owner else "")
    _check_attributes(element, owner, path or ".", location, log)

    quantifiers = {child.rstrip("?*+"): child[-1] for child in rule.children.split()}
    tag_counts = Counter(child.tag for child in element)
    for tag, quantifier in quantifiers.items():
        if not tag_counts[tag] and quantifier not in "?*":
            log.add_damage(location, f"<{element.tag}> has no <{tag}>")
        elif tag_counts[tag] > 1 and quantifier not in "*+":
            log.add_damage(location, f"<{element.tag}> has more than one <{tag}>")
    visited_counts: Counter[str] = Counter()
    for child in list(element):
        visited_counts[child.tag] += 1
        step = child.tag + (f"[{visited_counts[child.tag]}]" if tag_counts[child.tag] > 1 else "")
        child_path = f"{path}/{step}" if path else step
        if child.tag in quantifiers and quantifiers[child.tag] in "?*" and _is_broken_span(child):
            cause = "it is not one <charseq> with START and END"
            log_bad_span(child, owner, child_path, cause, log)
            element.remove(child)
        elif child.tag in quantifiers:
            _check_element(child, owner, child_path, log)
        elif element.tag == "charseq":
            log.add_damage(location, "<charseq> contains an element")
        else:
            log.extras.append(Extra(owner, child_path, None, _serialize_element(child)))
            if child.tag != _KEPT_AS_XML:
                message = f"<{child.tag}> is kept in the extras table."
                log.add_finding("unknown-element", owner, message)
            element.remove(child)
    if element.tag == "entity_mention":
        element[:] = sorted(element, key=lambda child: child.tag != "extent")


def _is_broken_span(element: Element) -> bool:
    if _RULES[element.tag].children != "charseq":
        return False
    return not element.xpath("count(charseq) = 1 and charseq[@START and @END and not(*)]")


def _serialize_element(element: Element) -> str:
    return etree.tostring(element, encoding="unicode", with_tail=False)


def _check_attributes(
    element: Element, owner: str | None, path: str, location: str, log: ReadLog
) -> None:
    rule = _RULES[element.tag]
    attributes = cast(dict[str, str], dict(element.attrib))
    for name in rule.required.split():
        if name not in attributes:
            log.add_damage(location, f"<{element.tag}> has no {name}")
    for name in rule.expected.split():
        if name not in attributes:
            log.add_finding("missing-attribute", owner, f"<{element.tag}> has no {name}.")
    for name, value in attributes.items():
        if name not in rule.attributes:
            log.extras.append(Extra(owner, path, name, value))
            message = f"{name} of <{element.tag}> is kept in the extras table."
            log.add_finding("unknown-attribute", owner, message)
            del element.attrib[name]
        elif name in rule.labels and value not in rule.labels[name]:
            message = f"{name} of <{element.tag}> is {value!r}, and is kept as written."
            log.add_finding("unknown-label", owner, message)
