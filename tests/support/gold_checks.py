"""Invariants of every gold directory, checked without the converter's own code."""

from collections import defaultdict
from xml.etree import ElementTree

from acegold.gold.schema import TABLES


def read_directory_bytes(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


def check_invariants(gold):
    texts = {row["doc_id"]: row["text"] for row in gold.rows("documents")}
    sentences = {row["sentence_id"]: row for row in gold.rows("sentences")}
    is_native = gold.manifest.settings["segmentation"] == "native"
    tokens = defaultdict(str)
    for row in sentences.values():
        text = texts[row["doc_id"]]
        assert text[row["start_char"] : row["end_char"]] == row["text"]
        if is_native:
            ranges = zip(row["token_start_chars"], row["token_end_chars"], strict=True)
            assert [text[start:end] for start, end in ranges] == row["tokens"]
            tokens[row["doc_id"]] += "".join(row["tokens"])
    if is_native:
        assert all(tokens[doc_id] == "".join(text.split()) for doc_id, text in texts.items())
    for name in gold.manifest.rows:
        rows = gold.rows(name)
        assert len(rows) == gold.manifest.rows[name]
        for row in rows:
            for column in row:
                if column.endswith("_start_token"):
                    span = column.removesuffix("_start_token")
                    sentence = sentences.get(row["sentence_id"])
                    _check_span(row, span, texts[row["doc_id"]], sentence, is_native)
    for row in gold.rows("accepted_spans"):
        assert texts[row["doc_id"]][row["start_char"] : row["end_char"]] == row["text"]
    _check_coreference(gold, is_native)


def _check_span(row, span, text, sentence, is_native):
    start, end = row[f"{span}_start_char"], row[f"{span}_end_char"]
    first, last = row[f"{span}_start_token"], row[f"{span}_end_token"]
    if start is None:
        assert row[f"{span}_text"] is end is first is last is None
        return
    assert start < end
    assert text[start:end] == row[f"{span}_text"] == row[f"{span}_text"].strip()
    if first is None:
        assert not is_native
        assert start < sentence["start_char"] or end > sentence["end_char"]
        return
    covered = sentence["token_start_chars"][first], sentence["token_end_chars"][last - 1]
    if is_native and span != "ud_head":
        assert covered == (start, end)
    else:
        assert covered[0] <= start < end <= covered[1]
    if span == "ud_head":
        assert row["extent_start_char"] <= start < end <= row["extent_end_char"]


def _check_coreference(gold, is_native):
    mentions = {row["mention_id"]: row for row in gold.rows("mentions")}
    chains = defaultdict(set)
    for row in mentions.values():
        chains[row["entity_id"]].add(row["mention_id"])
    for row in gold.rows("arguments"):
        mention, coref_mention_ids = mentions[row["mention_id"]], row["coref_mention_ids"]
        for span in ("extent", "ace_head", "ud_head"):
            assert row[f"{span}_start_char"] == mention[f"{span}_start_char"]
        if row["kind"] != "entity":
            assert coref_mention_ids == row["sentence_coref_mention_ids"] == [row["mention_id"]]
            continue
        assert sorted(coref_mention_ids) == sorted(chains[row["entity_id"]])
        heads = [mentions[name]["ace_head_start_char"] for name in coref_mention_ids]
        assert heads == sorted(heads)
        sentence_mention_ids = [
            name
            for name in coref_mention_ids
            if mentions[name]["sentence_id"] == row["sentence_id"]
        ]
        assert row["sentence_coref_mention_ids"] == sentence_mention_ids
        assert row["mention_id"] in sentence_mention_ids or not is_native


def check_lossless(gold, source):
    """Rebuild each annotation file from the tables, and compare it with the one in `source`."""
    tables = {name: defaultdict(list) for name in TABLES}
    for name, by_document in tables.items():
        for row in gold.rows(name):
            by_document[row["doc_id"]].append(row)
    files = {path.name.removesuffix(".apf.xml"): path for path in source.rglob("*.apf.xml")}
    assert files.keys() == tables["documents"].keys()
    for doc_id, path in files.items():
        rebuilt = _rebuild_apf({name: rows[doc_id] for name, rows in tables.items()})
        assert _canonicalize_element(rebuilt) == _canonicalize_element(
            ElementTree.parse(path).getroot()
        ), doc_id


def _canonicalize_element(element):
    """Siblings of one tag keep their order. The text is checked separately, against the offsets."""
    children = sorted(map(_canonicalize_element, element), key=lambda child: child[0])
    return element.tag, dict(element.attrib), children


def _rebuild_apf(tables):
    [document] = tables["documents"]
    shifts = list(
        zip(*(document[f"shift_{k}"] for k in ("start_chars", "end_chars", "sources")), strict=True)
    )
    by_id = {}

    def add_element(parent, tag, row=None, **columns):
        attributes = {name: row[column] for name, column in columns.items() if row[column]}
        element = ElementTree.SubElement(parent, tag, attributes)
        by_id[element.get("ID")] = element
        return element

    def add_span(parent, tag, row, span, **columns):
        start, end = row[f"{span}_start_char"], row[f"{span}_end_char"]
        if start is not None:
            # The rule that docs/gold-folder.md gives.
            first = start + sum(len(s) - (b - a) for a, b, s in shifts if b <= start)
            last = end - 1 + sum(len(s) - (b - a) for a, b, s in shifts if a < end)
            wrapper = add_element(parent, tag, row, **columns)
            ElementTree.SubElement(wrapper, "charseq", START=str(first), END=str(last))

    root = add_element(
        ElementTree.Element("top"),
        "source_file",
        document,
        **{
            k.upper(): f"apf_{k}"
            for k in ("uri", "source", "type", "version", "author", "encoding")
        },
    )
    body = add_element(root, "document", document, DOCID="apf_doc_id")
    type_columns = {"TYPE": "type", "SUBTYPE": "subtype"}
    for row in tables["entities"]:
        add_element(body, "entity", row, ID="entity_id", CLASS="entity_class", **type_columns)
    for row in tables["values"]:
        add_element(body, "value", row, ID="entity_id", **type_columns)
    for row in tables["times"]:
        names = ("val", "mod", "anchor_val", "anchor_dir", "non_specific", "comment")
        add_element(
            body, "timex2", row, ID="entity_id", SET="is_set", **{k.upper(): k for k in names}
        )
    for row in tables["mentions"]:
        owner = by_id[row["entity_id"]]
        mention = add_element(
            owner,
            f"{owner.tag}_mention",
            row,
            ID="mention_id",
            TYPE="mention_type",
            LDCTYPE="ldc_type",
            ROLE="gpe_role",
            METONYMY_MENTION="metonymy",
            LDCATR="ldc_attributive",
        )
        add_span(mention, "extent", row, "extent")
        add_span(mention, "head", row, "ace_head")
    for row in tables["entity_names"]:
        entity = by_id[row["entity_id"]]
        if entity.find("entity_attributes") is None:
            add_element(entity, "entity_attributes")
        add_span(entity.find("entity_attributes"), "name", row, "name", NAME="label")
    for row in tables["entity_links"]:
        add_element(
            by_id[row["entity_id"]], "external_link", row, RESOURCE="resource", EID="external_id"
        )

    for row in tables["relations"]:
        add_element(
            body,
            "relation",
            row,
            ID="relation_id",
            MODALITY="modality",
            TENSE="tense",
            **type_columns,
        )
    for row in tables["relation_mentions"]:
        columns = {"ID": "relation_mention_id", "LEXICALCONDITION": "lexical_condition"}
        mention = add_element(by_id[row["relation_id"]], "relation_mention", row, **columns)
        add_span(mention, "extent", row, "extent")
    for row in tables["events"]:
        row = row | dict(zip(("type", "subtype"), row["event_type"].split("."), strict=True))
        properties = {k.upper(): k for k in ("modality", "polarity", "genericity", "tense")}
        add_element(body, "event", row, ID="event_id", **type_columns, **properties)
    for row in tables["event_mentions"]:
        mention = add_element(
            by_id[row["event_id"]], "event_mention", row, ID="event_mention_id", LEVEL="level"
        )
        for tag, span in (("extent", "extent"), ("ldc_scope", "ldc_scope"), ("anchor", "trigger")):
            add_span(mention, tag, row, span)
    for kind, table in (("relation", "relation_arguments"), ("event", "arguments")):
        for row in tables[f"{kind}_participants"]:
            add_element(
                by_id[row[f"{kind}_id"]], f"{kind}_argument", row, REFID="entity_id", ROLE="role"
            )
        for row in tables[table]:
            owner, tag = by_id[row[f"{kind}_mention_id"]], f"{kind}_mention_argument"
            argument = add_element(owner, tag, row, REFID="mention_id", ROLE="role")
            add_span(argument, "extent", row, "argument_extent")

    for row in tables["extras"]:
        owner = by_id[row["annotation_id"]] if row["annotation_id"] else root
        if row["attribute"]:
            owner.find(row["path"]).set(row["attribute"], row["value"])
        else:
            parent = owner.find(row["path"].rpartition("/")[0] or ".")
            parent.append(ElementTree.fromstring(row["value"]))
    return root
