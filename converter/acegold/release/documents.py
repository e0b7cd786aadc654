"""Read a pair of files into a `SourceDocument`."""

import hashlib
import io
import re
from collections.abc import Iterable
from copy import replace

from acegold.core import catalog
from acegold.core.records import SourceDocument
from acegold.errors import Damage, DamageError
from acegold.release.apf import AnnotationReader
from acegold.release.files import APF, SGM, ReleaseFile
from acegold.release.findings import ReadLog, add_annotation_findings
from acegold.release.grammar import parse_apf, read_attributes
from acegold.release.pairs import FilePair
from acegold.release.sgm import read_sgm
from acegold.release.spans import SpanReader

_COUNTED_TAGS = (
    b"entity_mention|value_mention|timex2_mention",
    b"relation_mention",
    b"event_mention",
    b"event_mention_argument",
)


def read_documents(pairs: Iterable[FilePair]) -> tuple[list[SourceDocument], list[Damage]]:
    """The documents that can be read, in order, and the damage of the others."""
    documents = []
    damage: list[Damage] = []
    for pair in pairs:
        try:
            documents.append(read_document(pair))
        except DamageError as error:
            damage += error.damage
    return documents, damage


def read_document(pair: FilePair) -> SourceDocument:
    """The document's records. Raises `DamageError`, with every cause found, if it is damaged."""
    log = ReadLog(pair.doc_id, pair.files[0].name)
    if pair.sgm is None or pair.apf is None:
        log.add_damage(None, f"it has no {APF if pair.sgm else SGM} file beside it")
        raise DamageError(log.damage)
    sgm, apf = _decode_file(pair.sgm, log), _decode_file(pair.apf, log)
    for copy in pair.copies:
        original, text = (pair.sgm, sgm) if copy.suffix == SGM else (pair.apf, apf)
        if _decode_file(copy, log) != text:
            log.add_damage(None, f"it differs from {original.name}, and both are {pair.doc_id}")
    log.raise_if_damaged()

    log.file = pair.sgm.name
    source = read_sgm(sgm, log)
    log.raise_if_damaged()

    log.file = pair.apf.name
    apf_bytes = apf.encode()
    root = parse_apf(apf_bytes, log)
    attributes = read_attributes(root, log) | read_attributes(root[0], log)
    if attributes.get("DOCID", pair.doc_id) != pair.doc_id:
        message = f"The annotation file's DOCID is {attributes['DOCID']}."
        log.add_finding("document-id", None, message)
    spans = SpanReader(root[0], source, log)
    if pair.doc_id in catalog.MISALIGNED:
        spans.realign()
    reader = AnnotationReader(root[0], spans, log)
    entities, relations, events = (
        reader.read_entities(),
        reader.read_relations(),
        reader.read_events(),
    )
    spans.report_damage()
    log.raise_if_damaged()

    document = SourceDocument(
        id=pair.doc_id,
        language=pair.language,
        genre=pair.genre,
        text=spans.source.text,
        shifts=spans.source.shifts,
        mentions=tuple(mention for entity in entities for mention in entity.mentions),
        relation_mentions=tuple(mention for relation in relations for mention in relation.mentions),
        event_mentions=tuple(mention for event in events for mention in event.mentions),
        sha256=hashlib.sha256(sgm.encode() + b"\0" + apf_bytes).hexdigest(),
        source=spans.source,
        attributes=attributes,
        entities=entities,
        relations=relations,
        events=events,
        findings=(),
        extras=tuple(log.extras),
    )
    add_annotation_findings(document, log)
    return replace(document, findings=tuple(log.findings))


def count_annotations(pair: FilePair) -> dict[str, int]:
    """The `catalog.COUNTED` counts of `pair`. Counting start tags also works on a damaged file."""
    apf = pair.apf.read() if pair.apf else b""
    counts = (len(re.findall(rb"<(?:%b)\s" % tags, apf)) for tags in _COUNTED_TAGS)
    return dict(zip(catalog.COUNTED, (1, *counts), strict=True))


def _decode_file(file: ReleaseFile, log: ReadLog) -> str:
    """The file as text, normalised to LF line endings and no byte-order mark."""
    log.file = file.name
    try:
        return io.TextIOWrapper(io.BytesIO(file.read()), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        log.add_damage(f"line {line}", f"byte {error.start} is not UTF-8")
        return ""
