"""Every table and column. `schemas/` and `docs/columns.md` are generated from this."""

from acegold.gold.columns import Column, SpanColumns, Table

SPARSE_NOTE = " Empty if there is none."


def _make_attribute(name: str, apf: str, description: str, *, nullable: bool = True) -> Column:
    return Column(name, description, nullable=nullable, apf=apf)


def _make_sparse(name: str, description: str, apf: str | None = None) -> Column:
    """A string that most rows may lack.

    It is empty there, not null: polars takes a JSONL column's type from the first 100 rows, and
    then fails on a string in a column that began with nulls.
    """
    return Column(name, f"{description}{SPARSE_NOTE}", apf=apf)


def _make_integer(name: str, description: str) -> Column:
    return Column(name, description, "integer")


def _make_integers(name: str, description: str) -> Column:
    return Column(name, description, "integer", is_list=True)


def _make_strings(name: str, description: str) -> Column:
    return Column(name, description, is_list=True)


_DOC_ID = Column("doc_id", "The document's ID.")
_SPLIT = Column("split", "`train`, `dev`, `test` or `unassigned`, in the chosen scheme.")
_LANGUAGE = Column("language", "`english`, `chinese` or `arabic`.")
_GENRE = Column("genre", "`bc`, `bn`, `cts`, `nw`, `un` or `wl`; null if unknown.", nullable=True)
_SENTENCE_ID = Column(
    "sentence_id",
    "The sentence that the row's token columns index; null in text that a benchmark skips.",
    nullable=True,
)
_SECTION = Column("section", "That sentence's `section`.", nullable=True)
_ENTITY_ID = Column("entity_id", "The entity, value or time.")
_MENTION_ID = Column("mention_id", "The entity, value or time mention.")
_KIND = Column("kind", "`entity`, `value` or `time`.")
_MENTION_TYPE = _make_attribute(
    "mention_type", "TYPE", "`NAM`, `NOM` or `PRO`; null but for entities."
)
_MENTION_LABELS = (
    Column("type", "The entity's or value's type, or `TIME`."),
    Column("subtype", "The entity's or value's subtype.", nullable=True),
)
_ROLE = Column("role", "The role, as ACE spells it.")
_POSITION = _make_integer("position", "The argument's index among its owner's arguments, from 0.")
_EVENT_ID = Column("event_id", "The event. Mentions that share it are coreferent.")
_EVENT_MENTION_ID = Column("event_mention_id", "The event mention.")
_EVENT_TYPE = Column("event_type", "Type and subtype, as in `Life.Die`.")
_MODALITY = _make_attribute("modality", "MODALITY", "`Asserted` or `Other`.")
_TENSE = _make_attribute("tense", "TENSE", "`Past`, `Present`, `Future` or `Unspecified`.")
_EVENT_PROPERTIES = (
    _EVENT_TYPE,
    _MODALITY,
    _make_attribute("polarity", "POLARITY", "`Positive` or `Negative`."),
    _make_attribute("genericity", "GENERICITY", "`Specific` or `Generic`."),
    _TENSE,
)
_RELATION_ID = Column("relation_id", "The relation.")
_RELATION_MENTION_ID = Column("relation_mention_id", "The relation mention.")
_TYPE = _make_attribute("type", "TYPE", "ACE's type.", nullable=False)
_SUBTYPE = _make_attribute("subtype", "SUBTYPE", "ACE's subtype.")
_RELATION_PROPERTIES = (_TYPE, _SUBTYPE, _MODALITY, _TENSE)
_MENTION_SPANS = (
    SpanColumns("extent", "The mention's whole phrase."),
    SpanColumns("ace_head", "The head that ACE gives; null for a value or time.", True),
    SpanColumns("ud_head", "The parser's head; null for a value or time, or with no model.", True),
    Column("coordination", "Whether the UD head is a first conjunct.", "boolean", True),
)
_ARGUMENT_EXTENT = SpanColumns(
    "argument_extent", "The argument's own extent, which can differ from its mention's.", True
)
_IN_ACE05E = Column(
    "in_ace05e", "Whether ACE05-E keeps the row; null but on its sentences.", "boolean", True
)
_RELATION_ARGUMENT_COLUMNS = {
    "mention_id": "mention",
    "entity_id": "entity",
    "text": "whole phrase",
    "head_text": "ACE head",
}
_ANNOTATION_ID = _make_sparse("annotation_id", "The annotation concerned.")


def _make_table(name: str, row: str, *fields: Column | SpanColumns) -> Table:
    return Table(name, row, (_DOC_ID, _SPLIT, _LANGUAGE, _GENRE, *fields))


_TABLES = (
    _make_table(
        "documents",
        "document",
        Column("text", "The source without tags, references decoded and hard wrapping undone."),
        _make_integers("shift_start_chars", "Where each shift starts in `text`."),
        _make_integers("shift_end_chars", "Where each shift ends in `text`."),
        _make_strings("shift_sources", "What the source has there: a reference, or a line break."),
        _make_sparse("apf_doc_id", "The annotation file's own document ID.", "DOCID"),
        _make_sparse("apf_uri", "The source file that it names.", "URI"),
        _make_sparse("apf_source", "Its name for the genre.", "SOURCE"),
        _make_sparse("apf_type", "Its medium.", "TYPE"),
        _make_sparse("apf_version", "Its version.", "VERSION"),
        _make_sparse("apf_author", "Its author.", "AUTHOR"),
        _make_sparse("apf_encoding", "The encoding that it states.", "ENCODING"),
    ),
    _make_table(
        "sentences",
        "sentence",
        Column("sentence_id", "The document's ID, a hyphen and `sentence_index`."),
        _make_integer("sentence_index", "The sentence's number in its document, from 0."),
        Column(
            "section", "`header`, `headline`, `speaker`, `poster`, `postdate`, `subject` or `body`."
        ),
        _make_sparse("speaker", "Who speaks the turn or wrote the post."),
        _make_integer("start_char", "Where the sentence starts."),
        _make_integer("end_char", "Where it ends."),
        Column("text", "Its slice of the document."),
        _make_strings("tokens", "Its tokens."),
        _make_integers("token_start_chars", "Where each token starts in the document."),
        _make_integers("token_end_chars", "Where each token ends."),
        Column("joined", "Whether an annotation removed a sentence break here.", "boolean"),
        Column("cut", "Whether an annotation cut one of its tokens.", "boolean"),
    ),
    _make_table(
        "mentions",
        "entity, value or time mention",
        _MENTION_ID,
        _ENTITY_ID,
        _KIND,
        *_MENTION_LABELS,
        _MENTION_TYPE,
        _make_sparse(
            "ldc_type", "LDC's finer mention type; `WHQ` is a relative pronoun.", "LDCTYPE"
        ),
        _make_sparse("gpe_role", "The sense in which a GPE is meant.", "ROLE"),
        _make_sparse("metonymy", "`TRUE` for a metonymic mention.", "METONYMY_MENTION"),
        _make_sparse("ldc_attributive", "`TRUE` for an attributive mention.", "LDCATR"),
        _SENTENCE_ID,
        _SECTION,
        *_MENTION_SPANS,
        _IN_ACE05E,
    ),
    _make_table(
        "event_mentions",
        "event mention",
        _EVENT_MENTION_ID,
        _EVENT_ID,
        *_EVENT_PROPERTIES,
        _make_sparse("level", "ACE's level of the mention.", "LEVEL"),
        _SENTENCE_ID,
        _SECTION,
        SpanColumns("trigger", "The trigger, which APF calls the anchor."),
        SpanColumns("extent", "The event mention's extent.", True),
        SpanColumns("ldc_scope", "The stretch in which arguments were sought.", True),
        _IN_ACE05E,
    ),
    _make_table(
        "arguments",
        "event mention argument",
        _EVENT_MENTION_ID,
        _EVENT_ID,
        *_EVENT_PROPERTIES,
        Column("trigger_text", "The event mention's trigger."),
        _POSITION,
        _ROLE,
        _MENTION_ID,
        _ENTITY_ID,
        _KIND,
        *_MENTION_LABELS,
        _MENTION_TYPE,
        _SENTENCE_ID,
        _make_strings("coref_mention_ids", "Every mention of the entity, by position of head."),
        _make_strings("sentence_coref_mention_ids", "Those whose head is in the event's sentence."),
        *_MENTION_SPANS,
        _ARGUMENT_EXTENT,
        _IN_ACE05E,
    ),
    _make_table(
        "accepted_spans",
        "argument, coreferent mention in its sentence, and kind of span",
        _EVENT_MENTION_ID,
        _EVENT_TYPE,
        _MODALITY,
        Column("sentence_id", "The event mention's sentence.", nullable=True),
        _POSITION,
        _ROLE,
        _ENTITY_ID,
        _MENTION_ID,
        _KIND,
        _MENTION_TYPE,
        Column(
            "span_kind",
            "`extent`, `ace_head`, `ud_head` (never a coordination's) or `argument_extent`.",
        ),
        _make_integer("start_char", "Where the span starts."),
        _make_integer("end_char", "Where the span ends."),
        Column("text", "The span's text."),
    ),
    _make_table(
        "relation_mentions",
        "relation mention",
        _RELATION_MENTION_ID,
        _RELATION_ID,
        *_RELATION_PROPERTIES,
        _make_sparse("lexical_condition", "The construction that states it.", "LEXICALCONDITION"),
        *(
            Column(f"arg{number}_{name}", f"`Arg-{number}`'s {description}.", nullable=True)
            for number in (1, 2)
            for name, description in _RELATION_ARGUMENT_COLUMNS.items()
        ),
        _make_strings("time_mention_ids", "Its time arguments."),
        _make_strings("time_roles", "Their roles."),
        _SENTENCE_ID,
        SpanColumns("extent", "The relation mention's extent.", True),
        _IN_ACE05E,
    ),
    _make_table(
        "relation_arguments",
        "relation mention argument",
        _RELATION_MENTION_ID,
        _POSITION,
        _ROLE,
        _MENTION_ID,
        _ENTITY_ID,
        _SENTENCE_ID,
        _ARGUMENT_EXTENT,
    ),
    _make_table(
        "entities",
        "entity",
        Column("entity_id", "The entity."),
        _TYPE,
        _SUBTYPE,
        _make_attribute("entity_class", "CLASS", "`SPC`, `GEN`, `USP` or `NEG`."),
    ),
    _make_table(
        "entity_names",
        "name of an entity",
        Column("entity_id", "The entity."),
        _make_sparse("label", "The name as its `NAME` attribute spells it."),
        _SENTENCE_ID,
        SpanColumns("name", "The name in the text; null if its offsets are bad.", True),
    ),
    _make_table(
        "entity_links",
        "link from an entity to an outside resource",
        Column("entity_id", "The entity."),
        _make_sparse("resource", "The resource.", "RESOURCE"),
        _make_sparse("external_id", "The entity's ID there.", "EID"),
    ),
    _make_table("values", "value", Column("entity_id", "The value."), _TYPE, _SUBTYPE),
    _make_table(
        "times",
        "TIMEX2 expression",
        Column("entity_id", "The time."),
        _make_sparse("val", "Its normalised value.", "VAL"),
        _make_sparse("mod", "Its modifier.", "MOD"),
        _make_sparse("anchor_val", "The time that it is anchored to.", "ANCHOR_VAL"),
        _make_sparse("anchor_dir", "Its direction from that anchor.", "ANCHOR_DIR"),
        _make_sparse("is_set", "`YES` for a set of times.", "SET"),
        _make_sparse("non_specific", "`YES` if it is not specific.", "NON_SPECIFIC"),
        _make_sparse("comment", "The comment that came with it.", "COMMENT"),
    ),
    _make_table("events", "event", _EVENT_ID, *_EVENT_PROPERTIES),
    _make_table(
        "event_participants", "event-level argument", _EVENT_ID, _POSITION, _ROLE, _ENTITY_ID
    ),
    _make_table(
        "relations", "relation, with mentions or without", _RELATION_ID, *_RELATION_PROPERTIES
    ),
    _make_table(
        "relation_participants",
        "relation-level argument",
        _RELATION_ID,
        _POSITION,
        _ROLE,
        _ENTITY_ID,
    ),
    _make_table(
        "extras",
        "attribute or element that has no column, or offset that a repair moved",
        _ANNOTATION_ID,
        Column("path", "The path to the element from that annotation, or from the root."),
        _make_sparse("attribute", "The attribute's name."),
        Column("value", "The attribute's value, or the element as XML."),
    ),
    _make_table(
        "selections",
        "sentence and annotation, in gold on a benchmark's sentences",
        Column("benchmark", "The benchmark, as `acegold prepare` names it."),
        Column(
            "annotation_kind",
            "`sentence`, `mention`, `relation mention`, `event mention` or `event argument`.",
        ),
        Column("annotation_id", "Its ID. An argument has its event mention's."),
        Column("position", "An argument's `position`; null for the rest.", "integer", True),
        Column("kept", "Whether the benchmark keeps it, with none of its options.", "boolean"),
        _make_sparse("cause", "Why it does not."),
    ),
    Table(
        "splits",
        "document and scheme that lists it",
        (
            _DOC_ID,
            Column("scheme", "The scheme's name, or `custom` for a split file."),
            Column("split", "`train`, `dev` or `test`."),
        ),
    ),
    Table(
        "findings",
        "oddity or repair",
        (
            _DOC_ID,
            Column("code", "The kind of finding."),
            _ANNOTATION_ID,
            Column("message", "What was found and done. It holds no corpus text."),
        ),
    ),
)
TABLES = {table.name: table for table in _TABLES}
