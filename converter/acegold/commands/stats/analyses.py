"""The paper's analyses of arguments: its Tables 1 and 2, and how often the two heads differ.

The tables are about an argument's references: the mentions of its entity in its sentence, its own
included. Those with the same lower-cased ACE head count once. "Without pronouns" removes pronouns
as arguments and as references.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from acegold.benchmarks.ace05e.selection import is_long_trigger
from acegold.commands.stats.results import Shares, build_share, count_share
from acegold.core.records import Offsets, Record
from acegold.gold.columns import Row
from acegold.gold.store import GoldStore

WITHOUT_PRONOUNS, WITH_PRONOUNS = "without_pronouns", "with_pronouns"

_PAPER_TABLE_1 = {
    WITHOUT_PRONOUNS: (85.36, 12.11, 2.25, 0.25, 0.03, 0.0),
    WITH_PRONOUNS: (68.28, 21.45, 7.34, 2.37, 0.43, 0.13),
}
_PAPER_TABLE_2 = {
    WITHOUT_PRONOUNS: {"name": 67.63, "first": 47.90},
    WITH_PRONOUNS: {
        "name": 60.73,
        "first": 56.32,
        "relative_pronoun": 19.37,
        "other_pronoun": 32.54,
    },
}

_PAPER_HEADS_DIFFER = 8.1
_MENTION_COLUMNS = ("mention_id", "mention_type", "ldc_type", "ace_head_text")


def select_arguments(
    events: Sequence[Row], arguments: Sequence[Row], language: str
) -> tuple[list[Row], list[str]]:
    """The arguments that the paper's preprocessing would keep, and notes on the rest."""
    # The rule is DyGIE++'s, for English. It would remove most Chinese triggers, whose tokens are
    # characters.
    long_triggers = {
        event["event_mention_id"]
        for event in events
        if language == "english"
        and is_long_trigger(event["trigger_start_token"], event["trigger_end_token"])
    }
    entities = [
        argument
        for argument in arguments
        if argument["kind"] == "entity" and argument["event_mention_id"] not in long_triggers
    ]
    selected = [row for row in entities if row["mention_id"] in row["sentence_coref_mention_ids"]]
    left_out = {
        "Event mentions whose trigger is not one token": len(long_triggers),
        "Arguments outside their trigger's sentence": len(entities) - len(selected),
    }
    return selected, [
        f"{label}, left out of Tables 1 and 2 and the heads: {count:,}."
        for label, count in left_out.items()
        if count
    ]


class _ArgumentCase(Record, frozen=True):
    """An argument's mention, its references by position of head, and how many are distinct."""

    mention: Row
    references: list[Row]
    distinct_count: int


def read_references(store: GoldStore, arguments: Sequence[Row]) -> dict[str, Row]:
    """By ID, the arguments' mentions and their references."""
    mention_ids = {argument["mention_id"] for argument in arguments}
    mention_ids.update(*(argument["sentence_coref_mention_ids"] for argument in arguments))
    documents = store.iter_by_document("mentions", _MENTION_COLUMNS)
    # Few mentions are needed, and building a dictionary for each of the others would be slow.
    rows = (
        row for _, values in documents for row in zip(*values, strict=True) if row[0] in mention_ids
    )
    return {row[0]: dict(zip(_MENTION_COLUMNS, row, strict=True)) for row in rows}


def build_cases(
    arguments: Sequence[Row], mentions: Mapping[str, Row]
) -> dict[str, list[_ArgumentCase]]:
    """The arguments with their references, without pronouns and with them."""
    cases: dict[str, list[_ArgumentCase]] = {WITHOUT_PRONOUNS: [], WITH_PRONOUNS: []}
    for argument in arguments:
        mention = mentions[argument["mention_id"]]
        references = [mentions[other] for other in argument["sentence_coref_mention_ids"]]
        cases[WITH_PRONOUNS].append(case := _build_case(mention, references))
        if not _is_pronoun(mention):
            if len(references) > 1:
                case = _build_case(
                    mention, [other for other in references if not _is_pronoun(other)]
                )
            cases[WITHOUT_PRONOUNS].append(case)
    return cases


def build_table_1(cases: Sequence[_ArgumentCase], variant: str) -> Shares:
    """The arguments by their number of references: up to 6 as in the paper, and any higher."""
    paper = dict(enumerate(_PAPER_TABLE_1[variant], 1))
    sizes = Counter(case.distinct_count for case in cases)
    return {
        str(number): build_share(str(number), sizes[number], len(cases), paper.get(number))
        for number in sorted({*paper, *sizes})
    }


def build_table_2(cases: Sequence[_ArgumentCase], variant: str) -> Shares:
    """Which reference the annotated argument is, where there are several to choose from."""
    ambiguous_cases = [case for case in cases if case.distinct_count > 1]
    table = {}
    for key, paper in _PAPER_TABLE_2[variant].items():
        label, predicate = _TABLE_2_PREDICATES[key]
        outcomes = (
            predicate(case.mention, case)
            for case in ambiguous_cases
            if any(predicate(reference, case) for reference in case.references)
        )
        table[key] = count_share(label, outcomes, paper)
    return table


def _build_case(mention: Row, references: list[Row]) -> _ArgumentCase:
    heads = {other["ace_head_text"].lower() for other in references}
    return _ArgumentCase(mention, references, len(heads))


def _is_pronoun(mention: Row) -> bool:
    return bool(mention["mention_type"] == "PRO")


def _is_relative(mention: Row) -> bool:
    return _is_pronoun(mention) and mention["ldc_type"] == "WHQ"


_TABLE_2_PREDICATES: dict[str, tuple[str, Callable[[Row, _ArgumentCase], bool]]] = {
    "name": ("a name, given one", lambda mention, _: mention["mention_type"] == "NAM"),
    "first": ("the first", lambda mention, case: mention is case.references[0]),
    "relative_pronoun": ("a relative pronoun, given one", lambda mention, _: _is_relative(mention)),
    "other_pronoun": (
        "another pronoun, given one",
        lambda mention, _: _is_pronoun(mention) and not _is_relative(mention),
    ),
}


def heads_differ(
    ace_head: Offsets | None, ud_head: Offsets | None, coordination: bool | None
) -> bool | None:
    """None where there is nothing to compare: with no UD head, or in a coordination."""
    return None if ud_head is None or coordination else ace_head != ud_head


def compare_heads(arguments: Iterable[Row]) -> Shares:
    """Over distinct phrases: the same text with the same ACE head counts once."""
    phrases: dict[tuple[str, int, str], bool] = {}
    for row in arguments:
        ace_head = row["ace_head_start_char"], row["ace_head_end_char"]
        ud_head = row["ud_head_end_char"] and (row["ud_head_start_char"], row["ud_head_end_char"])
        if (differ := heads_differ(ace_head, ud_head, row["coordination"])) is not None:
            offset = ace_head[0] - row["extent_start_char"]
            phrases[row["extent_text"], offset, row["ace_head_text"]] = differ
    one_word = [differ for (*_, head), differ in phrases.items() if len(head.split()) == 1]
    longer = [differ for (*_, head), differ in phrases.items() if len(head.split()) > 1]
    return {
        "all": count_share("all ACE heads", phrases.values(), _PAPER_HEADS_DIFFER),
        "one_word": count_share("one-word ACE heads", one_word, None),
        "multi_word": count_share("multi-word ACE heads", longer, None),
    }
