"""Map offsets in the raw text, which the annotation files count, to the readable text.

A span's drift is its actual start in the raw text minus its declared start.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter

from acegold.core.records import Record, Shift

# With more changes or a wider search window, a short word could match by chance.
MAX_DRIFT_CHANGES = 10
MAX_DRIFT = 2000

_RAW_START = attrgetter("raw_start")


def map_raw_range(shifts: Sequence[Shift], raw_start: int, raw_end: int) -> tuple[int, int]:
    """The range of the text that corresponds to `raw[raw_start:raw_end]`.

    Any part of a character reference maps to its whole character.
    """
    if not shifts:
        return raw_start, raw_end
    return _map_raw_character(shifts, raw_start)[0], _map_raw_character(shifts, raw_end - 1)[1]


def map_unshifted_start(shifts: Sequence[Shift], raw_first: int, raw_last: int) -> int | None:
    """The start of an inclusive raw range in the text, or None if it overlaps a shift."""
    index = bisect_right(shifts, raw_last, key=_RAW_START)
    if not index:
        return raw_first
    shift = shifts[index - 1]
    distance = raw_first - shift.raw_start - len(shift.source)
    return shift.end + distance if distance >= 0 else None


def splits_shift(shifts: Sequence[Shift], raw_start: int, raw_end: int) -> bool:
    """Whether the range starts or ends inside a character reference."""
    for offset in (raw_start, raw_end):
        index = bisect_right(shifts, offset - 1, key=_RAW_START) - 1
        if index >= 0 and offset < shifts[index].raw_start + len(shifts[index].source):
            return True
    return False


def trim_range(text: str, start: int, end: int) -> tuple[int, int]:
    """The range without the white space at its edges."""
    stripped = text[start:end].lstrip()
    start = end - len(stripped)
    return start, start + len(stripped.rstrip())


def _map_raw_character(shifts: Sequence[Shift], raw_offset: int) -> tuple[int, int]:
    """The range that one raw character became: empty if it was removed."""
    index = bisect_right(shifts, raw_offset, key=_RAW_START) - 1
    if index < 0:
        return raw_offset, raw_offset + 1
    shift = shifts[index]
    distance = raw_offset - shift.raw_start - len(shift.source)
    if distance < 0:
        return shift.start, shift.end
    return shift.end + distance, shift.end + distance + 1


class DriftRun(Record, frozen=True):
    """Spans that share a drift. `first` and `last` are their declared starts."""

    first: int
    last: int
    drift: int


# A span's declared start, and the drifts at which the source has its text.
type DriftCandidates = tuple[int, set[int]]
# Offsets are correct at the start of the file, so a drift from the first span on is a change too.
_FILE_START: DriftCandidates = (-1, {0})


def find_drifts(text: str, raw: str, start: int) -> Iterator[int]:
    """The distance from `start` of each nearby occurrence of `text`. A newline equals a space."""
    left = max(start - MAX_DRIFT, 0)
    window = raw[left : max(start + MAX_DRIFT + len(text), 0)].replace("\n", " ")
    text, index = text.replace("\n", " "), -1
    while text and (index := window.find(text, index + 1)) >= 0:
        yield left + index - start


def infer_likely_runs(spans: Sequence[DriftCandidates]) -> list[DriftRun]:
    """The fewest runs that explain the spans, with the smallest change where there is a choice."""
    runs: list[DriftRun] = []
    for starts, drifts in _group_into_runs([_FILE_START, *spans]):
        before = runs[-1].drift if runs else 0
        runs.append(DriftRun(starts[0], starts[-1], min((abs(d - before), d) for d in drifts)[1]))
    return runs


def infer_unambiguous_runs(spans: Sequence[DriftCandidates]) -> list[DriftRun]:
    """The fewest runs, if they give each span exactly one position. Otherwise an empty list."""
    spans = [_FILE_START, *spans]
    runs = _group_into_runs(spans)
    # A span that could belong to either of two runs joins the other one when read backwards.
    backwards = [starts[::-1] for starts, _ in reversed(_group_into_runs(spans[::-1]))]
    if len(runs) > MAX_DRIFT_CHANGES + 1 or backwards != [starts for starts, _ in runs]:
        return []
    # No drift can change the order of two spans.
    for (left, before), (right, drifts) in pairwise(runs):
        earliest = left[-1] + min(before, default=0)
        drifts &= {drift for drift in drifts if right[0] + drift > earliest}
    for (right, after), (left, drifts) in pairwise(reversed(runs)):
        latest = right[0] + max(after, default=0)
        drifts &= {drift for drift in drifts if left[-1] + drift < latest}
    if any(len(drifts) != 1 for _, drifts in runs):
        return []
    return [DriftRun(starts[0], starts[-1], *drifts) for starts, drifts in runs]


def get_drifts_at(runs: Sequence[DriftRun], offset: int) -> set[int]:
    """The drift of the run that contains `offset`, or those of the runs on either side of it."""
    index = max(bisect_right(runs, offset, key=attrgetter("first")) - 1, 0)
    return {run.drift for run in runs[index : index + 1 + (offset > runs[index].last)]}


def _group_into_runs(spans: Iterable[DriftCandidates]) -> list[tuple[list[int], set[int]]]:
    """The starts of each run's spans, and the drifts that they all share."""
    runs: list[tuple[list[int], set[int]]] = []
    for start, drifts in spans:
        if runs and not drifts.isdisjoint(runs[-1][1]):
            runs[-1][0].append(start)
            runs[-1][1].intersection_update(drifts)
        else:
            runs.append(([start], set(drifts)))
    return runs
