"""`stats`: counts, and the analyses of Cai and O'Connor (2023). They hold no corpus text."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from acegold.benchmarks.ace05e import Ace05E
from acegold.commands.stats import analyses
from acegold.commands.stats.results import Analysis, GroupCounts, Shares, Stats, count_share
from acegold.core import catalog
from acegold.core.records import Record
from acegold.errors import check_choice
from acegold.gold.columns import Row
from acegold.gold.loading import GoldSource, open_store
from acegold.gold.manifest import Manifest
from acegold.gold.store import GoldStore

_PAPER_MODALITY_OTHER = 25.0

_SPLITS = (*catalog.SPLITS, catalog.UNASSIGNED)
_UNKNOWN_GENRE = "unknown"
_COUNTED_TABLES = ("documents", "sentences", "mentions", "event_mentions", "arguments")
_EVENT_COLUMNS = (
    *("doc_id", "event_mention_id", "event_id", "event_type", "modality"),
    *("trigger_start_token", "trigger_end_token"),
)
_ARGUMENT_COLUMNS = (
    *("doc_id", "event_mention_id", "event_type", "kind", "mention_id"),
    *("sentence_coref_mention_ids", "extent_text", "extent_start_char", "ace_head_text"),
    *("ace_head_start_char", "ace_head_end_char", "ud_head_start_char", "ud_head_end_char"),
    "coordination",
)


class _StatsInput(Record, frozen=True):
    """What is read of a gold folder. `mentions` has only those that an argument names."""

    manifest: Manifest
    documents: list[Row]
    events: list[Row]
    arguments: list[Row]
    mentions: Mapping[str, Row]
    row_counts: Mapping[str, Counter[str]]


def stats(gold: GoldSource, *, split: str = "all", split_scheme: str | None = None) -> Stats:
    """The counts and the paper's analyses for each language of a gold folder, or of one split.

    `split_scheme` is any scheme in the `splits` table. The default is the gold's own.
    """
    check_choice("split", split, (*catalog.SPLITS, "all"))
    store = open_store(gold)
    tables = _read_tables(store, store.get_splits(split_scheme))
    languages = {document["language"] for document in tables.documents}
    results = {
        language: _analyse_language(tables, language, split)
        for language in catalog.LANGUAGES
        if language in languages
    }
    scheme = ", ".join(store.list_schemes(split_scheme))
    return Stats(store.manifest.input_sha256, store.segmentation, split, scheme, results)


def _read_tables(store: GoldStore, splits: Mapping[str, str]) -> _StatsInput:
    documents = store.read_rows("documents", ("doc_id", "language", "genre"))
    events = store.read_rows("event_mentions", _EVENT_COLUMNS)
    for row in (*documents, *events):
        row["split"] = splits[row["doc_id"]]
    arguments = store.read_rows("arguments", _ARGUMENT_COLUMNS)
    row_counts = {
        table: Counter(*ids for _, (ids,) in store.iter_by_document(table, ["doc_id"]))
        for table in _COUNTED_TABLES
    }
    mentions = analyses.read_references(store, arguments)
    return _StatsInput(store.manifest, documents, events, arguments, mentions, row_counts)


def _analyse_language(tables: _StatsInput, language: str, split: str) -> Analysis:
    documents = [
        document
        for document in tables.documents
        if document["language"] == language and split in ("all", document["split"])
    ]
    doc_ids = {document["doc_id"] for document in documents}
    events = [event for event in tables.events if event["doc_id"] in doc_ids]
    arguments = [argument for argument in tables.arguments if argument["doc_id"] in doc_ids]
    splits = _group_documents(documents, "split", _SPLITS)
    genres = _group_documents(documents, "genre", (*catalog.GENRES, _UNKNOWN_GENRE))

    selected, omissions = analyses.select_arguments(events, arguments, language)
    cases = analyses.build_cases(selected, tables.mentions)
    has_heads = language in tables.manifest.models
    differences = list(_iter_paper_differences(tables.manifest, language, split))
    notes = [
        f"Not comparable with the paper: {difference}" for difference in differences
    ] + omissions
    if not events:
        notes.append("There are no event mentions, so there is nothing to analyse.")
    if not has_heads:
        notes.append(f"This gold has no UD heads for {language.title()}, so none are compared.")

    return Analysis(
        by_split=_count_by_group(tables.row_counts, splits | {"total": list(doc_ids)}),
        by_genre=_count_by_group(tables.row_counts, genres),
        by_event_type=_count_by_event_type(events, arguments, list(splits)),
        table_1={variant: analyses.build_table_1(cases[variant], variant) for variant in cases},
        table_2={variant: analyses.build_table_2(cases[variant], variant) for variant in cases},
        heads=analyses.compare_heads(selected) if has_heads else None,
        modality=_count_modalities(events),
        comparable=not differences,
        notes=notes,
    )


def _group_documents(
    documents: Sequence[Row], column: str, order: Sequence[str]
) -> dict[str, list[str]]:
    """The IDs of the documents in each group that has any."""
    groups: dict[str, list[str]] = {group: [] for group in order}
    for document in documents:
        groups.setdefault(document[column] or _UNKNOWN_GENRE, []).append(document["doc_id"])
    return {group: doc_ids for group, doc_ids in groups.items() if doc_ids}


def _iter_paper_differences(manifest: Manifest, language: str, split: str) -> Iterator[str]:
    """Why these figures are not a replication."""
    if language != "english":
        yield "it studied English only."
        return
    counts = manifest.published_counts.get(language, {}).values()
    if not counts or any(count["found"] != count["published"] for count in counts):
        yield "this gold does not have the counts of the whole English release."
    if manifest.settings["segmentation"] != Ace05E.segmentation:
        yield "it used DyGIE++'s sentences, and these are not (convert --segmentation dygiepp)."
    if split != "all":
        yield f"it used every split, and this is the {split} split."


def _count_by_group(
    row_counts: Mapping[str, Counter[str]], groups: Mapping[str, Sequence[str]]
) -> GroupCounts:
    """The rows of each table in each group of documents."""
    return {
        group: {
            table: sum(counts[doc_id] for doc_id in doc_ids) for table, counts in row_counts.items()
        }
        for group, doc_ids in groups.items()
    }


def _count_by_event_type(
    events: Sequence[Row], arguments: Sequence[Row], splits: Sequence[str]
) -> GroupCounts:
    """Each type's event mentions by split and in all, most frequent type first."""
    totals = Counter(event["event_type"] for event in events)
    split_counts = Counter((event["event_type"], event["split"]) for event in events)
    other = Counter(event["event_type"] for event in events if _has_modality_other(event))
    argument_counts = Counter(argument["event_type"] for argument in arguments)
    return {
        label: {
            **{split: split_counts[label, split] for split in splits},
            "event_mentions": totals[label],
            "modality_other": other[label],
            "arguments": argument_counts[label],
        }
        for label in sorted(totals, key=lambda label: (-totals[label], label))
    }


def _count_modalities(events: Sequence[Row]) -> Shares:
    """ACE gives modality to an event, and each of its mentions has it too."""
    unique_events = {event["event_id"]: event for event in events}
    return {
        "event_mentions": count_share(
            "event mentions", map(_has_modality_other, events), _PAPER_MODALITY_OTHER
        ),
        "events": count_share("events", map(_has_modality_other, unique_events.values()), None),
    }


def _has_modality_other(event: Row) -> bool:
    return bool(event["modality"] == "Other")
