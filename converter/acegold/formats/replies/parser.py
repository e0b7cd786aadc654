"""From a model's raw reply to its predictions, and to a status that says how it was read."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from acegold.formats.records import Extraction, ParsedReply, PredictedSpan, ReplyStatus
from acegold.formats.replies.brackets import OPEN_BRACKET, parse_brackets
from acegold.formats.replies.extraction import extract_predictions
from acegold.formats.replies.instructuie import parse_instructuie
from acegold.formats.replies.labels import is_placeholder
from acegold.formats.replies.literals import parse_literals
from acegold.formats.replies.markdown import parse_markdown
from acegold.formats.replies.reasoning import remove_reasoning
from acegold.formats.replies.values import Answer, Node, Value

MAX_REPLY_LENGTH = 1_000_000
# GoLLIE's output repeats its prompt: class definitions, the sentence, and then `result = `.
_CLASS_DEFINITION = re.compile(r"^class \w++\(", re.MULTILINE)
_RESULT_ASSIGNMENT = re.compile(r"^results? =", re.MULTILINE)
_NO_ITEMS = re.compile(
    r"\b(?:no|not? \w++ any) (?:\w++ ){0,2}(?:event|argument|trigger|entit|relation)", re.IGNORECASE
)


def parse_reply(
    reply: str | list[Any] | dict[str, Any], *, is_trigger_given: bool = False
) -> ParsedReply:
    """Read a reply in any known syntax. A list or dict is JSON that is already decoded.

    With `is_trigger_given`, the reply may hold only arguments. No reply raises an exception.
    """
    try:
        text = reply if isinstance(reply, str) else _encode_json(reply)
        if len(text) > MAX_REPLY_LENGTH:
            return ParsedReply(Extraction(), ReplyStatus.TOO_LONG, None)
        return _parse_text(text, is_trigger_given)
    except RecursionError:
        return ParsedReply(Extraction(), ReplyStatus.UNREADABLE, None)


def _encode_json(value: Any) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, skipkeys=True, default=_encode_object)
    except ValueError:  # `value` contains itself.
        return ""


def _encode_object(value: Any) -> Any:
    """pandas holds the lists of a Parquet file as NumPy arrays."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _parse_text(reply: str, is_trigger_given: bool) -> ParsedReply:
    """Try the syntaxes from the strictest to the loosest, until one gives an event's type or
    trigger, an entity or a relation. Otherwise the first that gives anything counts."""
    text, is_cut_off = _extract_answer_text(reply)
    results = []
    for answers in _parse_each_syntax(text, is_trigger_given):
        is_cut_off |= any(answer.is_cut_off for answer in answers[-1:])
        result = _combine_answers(answers, is_trigger_given, is_cut_off)
        if _has_items(result.extraction, with_bare_arguments=is_trigger_given):
            return result
        results.append(result)
    result = max(results, key=lambda r: (_has_items(r.extraction), r.syntax is not None))
    is_negative = text.strip() and (is_placeholder(text.strip()) or _NO_ITEMS.search(text))
    if result.status is ReplyStatus.UNREADABLE and is_negative:
        return ParsedReply(Extraction(), ReplyStatus.EMPTY, "text")
    return result


def _extract_answer_text(reply: str) -> tuple[str, bool]:
    """`reply` without reasoning or an echoed prompt, and whether it ended in its reasoning."""
    text, is_cut_off = remove_reasoning(reply)
    if text != reply or reply.startswith('"'):
        # A marker inside JSON is only text, and a JSON string is a reply that was encoded twice.
        with suppress(ValueError):
            value = json.loads(reply)
            return _extract_answer_text(value) if isinstance(value, str) else (reply, False)
    return _remove_prompt(text), is_cut_off


def _remove_prompt(text: str) -> str:
    definition = _CLASS_DEFINITION.search(text)
    assignments = list(_RESULT_ASSIGNMENT.finditer(text, definition.end())) if definition else []
    return text[assignments[-1].end() :] if assignments else text


def _parse_each_syntax(text: str, is_trigger_given: bool) -> Iterator[list[Answer]]:
    if OPEN_BRACKET in text:
        yield parse_brackets(text)
        return
    answers, prose = parse_literals(text)
    yield answers
    answer = parse_instructuie(prose, is_trigger_given=is_trigger_given) or parse_markdown(prose)
    if answer.value:
        yield [answer]


def _combine_answers(
    answers: list[Answer], is_trigger_given: bool, is_cut_off: bool
) -> ParsedReply:
    # A dict keeps one of several equal answers.
    answers_by_extraction: dict[Extraction, Answer] = {}
    for answer in answers:
        extraction = extract_predictions(answer.value, is_trigger_given=is_trigger_given)
        if extraction != Extraction() or _is_empty(answer.value):
            answers_by_extraction.setdefault(extraction, answer)
    extraction = Extraction(
        _concatenate_items(extraction.events for extraction in answers_by_extraction),
        _concatenate_items(extraction.entities for extraction in answers_by_extraction),
        _concatenate_items(extraction.relations for extraction in answers_by_extraction),
    )
    asserting_answers = [
        answer for extraction, answer in answers_by_extraction.items() if _has_items(extraction)
    ]
    if is_cut_off:
        status = ReplyStatus.CUT_OFF
    elif any(answer.is_repaired for answer in asserting_answers):
        status = ReplyStatus.REPAIRED
    elif asserting_answers:
        status = ReplyStatus.READ
    else:
        status = ReplyStatus.EMPTY if answers_by_extraction else ReplyStatus.UNREADABLE
    main_answers = asserting_answers or list(answers_by_extraction.values()) or answers
    has_syntax = main_answers and status is not ReplyStatus.UNREADABLE
    return ParsedReply(extraction, status, main_answers[0].syntax if has_syntax else None)


def _concatenate_items[T](item_lists: Iterable[tuple[T, ...] | None]) -> tuple[T, ...] | None:
    addressed_lists = [items for items in item_lists if items is not None]
    return tuple(chain.from_iterable(addressed_lists)) if addressed_lists else None


def _is_empty(value: Value) -> bool:
    """Whether `value` says that there is nothing: `[]`, `["none"]` or `{"found": []}`."""
    match value:
        case list():
            return all(map(_is_empty, value))
        case Node():
            nested_values = [field.value for field in value.fields if field.is_nested]
            return all(map(_is_empty, nested_values or [field.value for field in value.fields]))
    return value is None or (isinstance(value, str) and is_placeholder(value))


def _has_items(extraction: Extraction, *, with_bare_arguments: bool = True) -> bool:
    """Whether `extraction` asserts more than placeholders."""
    spans: list[PredictedSpan] = [entity.span for entity in extraction.entities or ()]
    spans += (relation.arg1.span for relation in extraction.relations or ())
    for event in extraction.events or ():
        if event.trigger:
            spans.append(event.trigger)
        elif event.event_type:
            return True
        if with_bare_arguments or event.event_type:
            spans += (argument.span for argument in event.arguments)
    return any(not span.is_placeholder for span in spans)
