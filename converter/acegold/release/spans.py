"""Turn each `charseq` into a span of the text, after checking that its text is at its offsets.

Other offsets are searched only to describe damage, and in `catalog.MISALIGNED`.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from acegold.core.records import Extra, Offsets, SourceText, Span
from acegold.release import offsets
from acegold.release.findings import ReadLog
from acegold.release.grammar import Element, locate_element, log_bad_span
from acegold.release.sgm import decode_references, describe_markup, read_sgm

# An XPath for the required spans, which are the ones that benchmarks read.
_REQUIRED = "(entity|value|timex2)/*/*[self::extent or self::head]/charseq | event/*/anchor/charseq"
# A placeholder for a damaged span, so that the rest of the file can be checked too.
_INVALID_SPAN = Span(0, 0)
# How many shifts, and how many other bad spans, a document's damage lists.
_MAX_LISTED = 3


class _DeclaredSpan(NamedTuple):
    """A span as the annotation file declares it, but with an exclusive end."""

    start: int
    end: int
    text: str

    def matches_source(self, raw: str, start_drift: int = 0, end_drift: int = 0) -> bool:
        """Whether `raw` has this text at these offsets, ignoring white space."""
        start, end = self.start + start_drift, self.end + end_drift
        if not 0 <= start < end <= len(raw):
            return False
        return _is_same_text("".join(self.text.split()), "".join(raw[start:end].split()))

    def find_drifts(self, raw: str) -> set[int]:
        """The drift of each nearby occurrence of this text in `raw`."""
        spellings = {self.text, self.text.replace("&", "&amp;")}
        drifts = {d for text in spellings for d in offsets.find_drifts(text, raw, self.start)}
        return drifts | {0} if self.matches_source(raw) else drifts


class SpanReader:
    """Reads the spans of one `<document>`. Call `report_damage` when all are read."""

    def __init__(self, document: Element, source: SourceText, log: ReadLog) -> None:
        self.source = source
        self._document = document
        self._log = log
        self._runs: Sequence[offsets.DriftRun] = ()
        self._rejected: list[tuple[Element, str]] = []
        # Heads, arguments and scopes repeat many spans.
        self._span_cache: dict[tuple[str | None, ...], Span] = {}

    def realign(self) -> None:
        """Correct wrong offsets, if exactly one correction aligns every span with its text."""
        spans, raw = self._list_required_spans(), self.source.raw
        if all(span.matches_source(raw) for span in spans):
            return
        # The source is repaired, not the offsets, so that benchmarks get the release's own text.
        unescaped = raw.replace("&amp;", "&")
        if all(span.matches_source(unescaped) for span in spans):
            self.source = read_sgm(self.source.sgm.replace("&amp;", "&"), ReadLog(self._log.doc_id))
            message = "The source file has &amp; where the offsets count one character."
            self._log.add_finding("escaped-source", None, f"{message} Each was read as &.")
            return
        candidates = [(span.start, span.find_drifts(raw)) for span in spans]
        self._runs = offsets.infer_unambiguous_runs(candidates)
        if self._runs and all(map(self._apply_drift, spans)):
            for description in _describe_runs(self._runs, self.source):
                message = f"The offsets were corrected: {description}."
                self._log.add_finding("shifted-offsets", None, message)
        else:
            self._runs = ()

    def read_required(self, element: Element) -> Span:
        """The span of an element that contains one `charseq`. An invalid one is damage."""
        charseq = element[0]
        # lxml would encode `str` names on every call.
        key = first_text, last_text, text = charseq.get(b"START"), charseq.get(b"END"), charseq.text
        if span := self._span_cache.get(key):
            return span
        try:
            first, last, text = int(first_text or ""), int(last_text or ""), text or ""
        except ValueError:
            return self._reject_span(charseq, "START and END must be whole numbers")
        source, length = self.source, len(text)
        is_exact = source.raw[first : last + 1] == text == text.strip()
        if is_exact and 0 <= first <= last == first + length - 1 and not self._runs:
            shifts = source.shifts
            start = offsets.map_unshifted_start(shifts, first, last) if shifts else first
            if start is not None:
                span = self._span_cache[key] = Span(start, start + length, first, last, text)
                return span
        return self._repair_span(charseq, _DeclaredSpan(first, last + 1, text))

    def read_optional(self, element: Element) -> Span | None:
        """The span of a scope, name or argument extent. An invalid one is None, with a finding."""
        span = self.read_required(element)
        if span is _INVALID_SPAN:
            log_bad_span(element, *locate_element(element), self._rejected.pop()[1], self._log)
            return None
        return span

    def report_damage(self) -> None:
        """Log the rejected spans: one line for each drift, and one for each remaining span."""
        if not self._rejected:
            return
        spans, raw = self._list_required_spans(), self.source.raw
        drifts_by_span = {span: drifts for span in spans if (drifts := span.find_drifts(raw))}
        runs = offsets.infer_likely_runs([(span.start, d) for span, d in drifts_by_span.items()])
        drifted_runs = [run for run in runs if run.drift]
        charseq_by_start = {span.start: spans[span] for span in drifts_by_span}
        messages = _describe_runs(runs, self.source)
        for run, message in zip(drifted_runs[:_MAX_LISTED], messages, strict=False):
            self._log_damage(charseq_by_start[run.first], message)
        if len(drifted_runs) > _MAX_LISTED:
            self._log.add_damage(None, f"the shift changes at {len(runs) - 1} offsets in total")

        others = [
            (charseq, cause)
            for charseq, cause in self._rejected
            if (span := _parse_charseq(charseq)) not in drifts_by_span
            or offsets.get_drifts_at(runs, span.start) == {0}
        ]
        for charseq, cause in others[:_MAX_LISTED]:
            self._log_damage(charseq, f"{_strip_charseq(locate_element(charseq)[1])}: {cause}")
        if len(others) > _MAX_LISTED:
            count = len(others) - _MAX_LISTED
            self._log.add_damage(None, f"{count} more spans are not at their offsets")

    def _repair_span(self, charseq: Element, span: _DeclaredSpan) -> Span:
        source, label = self.source, f"{span.start}-{span.end - 1}"
        raw_range = self._apply_drift(span) if self._runs else (span.start, span.end)
        if raw_range and not 0 <= raw_range[0] < raw_range[1] <= len(source.raw):
            cause = f"{label} is no range of a text of {len(source.raw)} characters"
            return self._reject_span(charseq, cause)
        if not raw_range or not (self._runs or span.matches_source(source.raw)):
            cause = f"its text is not what the source file has at {label}"
            return self._reject_span(charseq, cause)
        raw = source.raw[slice(*raw_range)]
        text_range = offsets.map_raw_range(source.shifts, *raw_range)
        start, end = offsets.trim_range(source.text, *text_range)
        if start == end:
            return self._reject_span(charseq, f"{label} holds only white space")

        repairs = []
        if not _is_same_text(span.text, raw):
            repairs.append(("spacing", "is spaced differently in the source file"))
        if (start, end) != text_range or raw != raw.strip():
            repairs.append(("trimmed-span", "has white space at an edge, and was trimmed"))
        if offsets.splits_shift(source.shifts, *raw_range):
            repairs.append(("widened-span", "cuts a character reference, and was widened"))
        if repairs or raw_range != (span.start, span.end):
            owner, path = locate_element(charseq)
            for code, message in repairs:
                self._log.add_finding(code, owner, f"{_strip_charseq(path)} at {label} {message}.")
            self._log.extras.append(Extra(owner, path, "START", str(span.start)))
            self._log.extras.append(Extra(owner, path, "END", str(span.end - 1)))
        return Span(start, end, raw_range[0], raw_range[1] - 1, span.text)

    def _reject_span(self, charseq: Element, cause: str) -> Span:
        self._rejected.append((charseq, cause))
        return _INVALID_SPAN

    def _apply_drift(self, span: _DeclaredSpan) -> Offsets | None:
        """The raw range of `span` after the drift, or None unless it is unique."""
        ranges = [
            (span.start + start_drift, span.end + end_drift)
            for start_drift in offsets.get_drifts_at(self._runs, span.start)
            for end_drift in offsets.get_drifts_at(self._runs, span.end - 1)
            if span.matches_source(self.source.raw, start_drift, end_drift)
        ]
        # Ranges that differ only in surrounding white space are equivalent.
        if len({offsets.trim_range(self.source.raw, *raw_range) for raw_range in ranges}) != 1:
            return None
        return min(ranges, key=lambda raw_range: raw_range[1] - raw_range[0])

    def _list_required_spans(self) -> dict[_DeclaredSpan, Element]:
        """The distinct required spans in text order, each with its first element."""
        elements = cast(list[Element], self._document.xpath(_REQUIRED))
        spans = {span: node for node in reversed(elements) if (span := _parse_charseq(node))}
        return {span: spans[span] for span in sorted(spans)}

    def _log_damage(self, charseq: Element, cause: str) -> None:
        self._log.add_damage(f"line {charseq.sourceline}, {locate_element(charseq)[0]}", cause)


def _parse_charseq(charseq: Element) -> _DeclaredSpan | None:
    try:
        start, last = int(charseq.get("START", "")), int(charseq.get("END", ""))
    except ValueError:
        return None
    return _DeclaredSpan(start, last + 1, charseq.text or "")


def _strip_charseq(path: str) -> str:
    return path.removesuffix("/charseq")


def _describe_runs(runs: Sequence[offsets.DriftRun], source: SourceText) -> Iterator[str]:
    """Describe each drifted run and the markup before it, which may be the cause."""
    for before, run in pairwise(runs):
        if run.drift:
            after = f" after offset {before.last}" if before.last >= 0 else ""
            until = "" if run is runs[-1] else f" up to offset {run.last}"
            side = "later" if run.drift > 0 else "earlier"
            gap = sorted((max(before.last + before.drift, 0), run.first + run.drift))
            yield (
                f"every span{after}{until} is off by {abs(run.drift)} (its text comes {side} in "
                f"the source file); where that begins, {describe_markup(source, *gap)}"
            )


def _is_same_text(declared: str, raw: str) -> bool:
    """The annotation file may spell each reference as the source does, or as its character."""
    if declared in (raw, raw.replace("&amp;", "&")):
        return True
    return decode_references(raw) in (declared, decode_references(declared))
