"""Write invented ACE documents from inline markup.

`{name|text}` marks a span, and marks may nest. Annotations then refer to spans by name:

    doc = DocumentBuilder("D1", "{e|Two {h|sailors}} {t|drowned} {d|on Monday}.")
    [sailors] = doc.add_entity("PER", "e/h")  # extent/head[/NAM|NOM|PRO]; returns mention IDs
    doc.add_event("Life.Die", "t", [("Victim", sailors), ("Time-Within", doc.add_time("d"))])
    doc.write(directory)

Raw offsets `(start, end)`, with an exclusive end, are accepted in place of any span name.
"""

import html
import re
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

NEWSWIRE = """<DOC>
<DOCID> {doc_id} </DOCID>
<DOCTYPE SOURCE="newswire"> NEWS STORY </DOCTYPE>
<DATETIME> 20030616 </DATETIME>
<BODY>
<TEXT>
{body}
</TEXT>
</BODY>
</DOC>
"""


def format_element(tag, children="", **attributes):
    attribute_text = "".join(
        f" {k}={quoteattr(str(v))}" for k, v in attributes.items() if v is not None
    )
    return (
        f"<{tag}{attribute_text}>\n{children}</{tag}>\n"
        if children
        else f"<{tag}{attribute_text}/>\n"
    )


class DocumentBuilder:
    """Builds one document. `markup` is a newswire body, or a whole file from `<DOC>` on."""

    def __init__(self, doc_id, markup):
        self.doc_id = doc_id
        if not markup.startswith("<DOC>"):
            markup = NEWSWIRE.format(doc_id=doc_id, body=markup)
        self.sgm = self.raw = ""
        self.spans = {}
        open_spans = []
        for part in re.split(r"(\{\w+\||\}|</?[A-Za-z][^<>]*>)", markup):
            if re.fullmatch(r"\{\w+\|", part):
                open_spans.append((part[1:-1], len(self.raw)))
            elif part == "}" and open_spans:
                name, start = open_spans.pop()
                assert name not in self.spans, name
                self.spans[name] = (start, len(self.raw))
            else:
                self.sgm += part
                self.raw += "" if re.fullmatch(r"</?[A-Za-z][^<>]*>", part) else part
        self.elements = []
        self.extents = {}
        self.counts = {}

    def format_span(self, tag, span, **attributes):
        if span is None:
            return ""
        start, end = self.spans.get(span, span)
        text = escape(self.raw[start:end].replace("&amp;", "&"))
        charseq = f'<charseq START="{start}" END="{end - 1}">{text}</charseq>\n'
        return format_element(tag, charseq, **attributes)

    def generate_id(self, prefix):
        self.counts[prefix] = self.counts.get(prefix, 0) + 1
        return f"{self.doc_id}-{prefix}{self.counts[prefix]}"

    def add_entity(self, label, *mentions, names=(), **attributes):
        """`label` is `TYPE` or `TYPE.Subtype`. A mention is `extent[/head[/type[/LDCTYPE]]]`,
        or a tuple of those."""
        entity_id, children, ids = self.generate_id("E"), "", []
        for number, mention in enumerate(mentions, 1):
            parts = mention.split("/") if isinstance(mention, str) else mention
            extent, head, kind, ldc_type = (*parts, None, None, None)[:4]
            ids.append(f"{entity_id}-{number}")
            self.extents[ids[-1]] = extent
            spans = self.format_span("extent", extent) + self.format_span("head", head or extent)
            kind = kind or "NOM"
            children += format_element(
                "entity_mention", spans, ID=ids[-1], TYPE=kind, LDCTYPE=ldc_type or kind
            )
        if names:
            spans = [self.format_span("name", name, NAME=self.get_text(name)) for name in names]
            children += format_element("entity_attributes", "".join(spans))
        kind, _, subtype = label.partition(".")
        attributes = {"SUBTYPE": subtype or "Individual", "CLASS": "SPC", **attributes}
        self.elements.append(
            format_element("entity", children, ID=entity_id, TYPE=kind, **attributes)
        )
        return ids

    def get_text(self, span):
        return " ".join(html.unescape(self.raw[slice(*self.spans.get(span, span))]).split())

    def add_value(self, label, span):
        kind, _, subtype = label.partition(".")
        return self._add_single_mention("value", "V", span, TYPE=kind, SUBTYPE=subtype or None)

    def add_time(self, span, **attributes):
        return self._add_single_mention("timex2", "T", span, **attributes)

    def _add_single_mention(self, tag, prefix, span, **attributes):
        object_id = self.generate_id(prefix)
        self.extents[f"{object_id}-1"] = span
        mention = format_element(
            f"{tag}_mention", self.format_span("extent", span), ID=f"{object_id}-1"
        )
        self.elements.append(format_element(tag, mention, ID=object_id, **attributes))
        return f"{object_id}-1"

    def _format_arguments(self, tag, arguments):
        """An argument is `(role, mention ID)`, or `(role, mention ID, its own extent)`."""
        participant_xml = argument_xml = ""
        for role, mention_id, *own_extent in arguments:
            participant_xml += format_element(
                f"{tag}_argument", REFID=mention_id.rpartition("-")[0], ROLE=role
            )
            extent = self.format_span(
                "extent", own_extent[0] if own_extent else self.extents.get(mention_id)
            )
            argument_xml += format_element(
                f"{tag}_mention_argument", extent, REFID=mention_id, ROLE=role
            )
        return participant_xml, argument_xml

    def add_relation(self, label, extent, arguments, **attributes):
        """With no `extent`, the relation has no mention."""
        relation_id = self.generate_id("R")
        children, argument_xml = self._format_arguments("relation", arguments)
        if extent:
            parts = self.format_span("extent", extent) + argument_xml
            children += format_element(
                "relation_mention", parts, ID=f"{relation_id}-1", LEXICALCONDITION="Other"
            )
        kind, _, subtype = label.partition(".")
        self.elements.append(
            format_element(
                "relation",
                children,
                ID=relation_id,
                TYPE=kind,
                SUBTYPE=subtype or None,
                **attributes,
            )
        )
        return f"{relation_id}-1"

    def add_event(
        self, label, trigger, arguments=(), extent=None, scope=None, also=(), **attributes
    ):
        """`also` holds the `(trigger, arguments, extent, scope)` of the event's later mentions."""
        event_id, participants, mentions = self.generate_id("EV"), {}, ""
        for number, mention in enumerate([(trigger, arguments, extent, scope), *also], 1):
            trigger, arguments, extent, scope = (*mention, None, None)[:4]
            participant_xml, argument_xml = self._format_arguments("event", arguments)
            participants |= dict.fromkeys(participant_xml.splitlines(keepends=True))
            parts = (
                self.format_span("extent", extent or trigger)
                + self.format_span("ldc_scope", scope or extent or trigger)
                + self.format_span("anchor", trigger)
            )
            mentions += format_element(
                "event_mention", parts + argument_xml, ID=f"{event_id}-{number}"
            )
        kind, _, subtype = label.partition(".")
        default_attributes = {
            "MODALITY": "Asserted",
            "POLARITY": "Positive",
            "GENERICITY": "Specific",
            "TENSE": "Past",
        }
        children = "".join(participants) + mentions
        self.elements.append(
            format_element(
                "event",
                children,
                ID=event_id,
                TYPE=kind,
                SUBTYPE=subtype,
                **default_attributes | attributes,
            )
        )
        return f"{event_id}-1"

    @property
    def apf(self):
        source = re.search(r'<DOCTYPE SOURCE="([^"]*)"', self.sgm)
        root = format_element(
            "source_file",
            format_element("document", "".join(self.elements), DOCID=self.doc_id),
            URI=f"{self.doc_id}.sgm",
            SOURCE=source and source[1],
            TYPE="text",
            AUTHOR="acegold (invented text, model-labelled)",
            ENCODING="UTF-8",
        )
        return f'<?xml version="1.0"?>\n<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">\n{root}'

    def write(self, directory):
        """Write the pair into `directory`, and return its path."""
        directory = Path(directory)
        directory.mkdir(parents=True, exist_ok=True)
        (directory / f"{self.doc_id}.sgm").write_bytes(self.sgm.encode())
        (directory / f"{self.doc_id}.apf.xml").write_bytes(self.apf.encode())
        return directory
