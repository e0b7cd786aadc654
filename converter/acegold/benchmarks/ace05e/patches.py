"""Every exception that DyGIE++'s script makes for one document or one phrase, as one table.

Offsets are the annotation file's (the end is inclusive) after widening to whole tokens, and texts
are those of the widened span.

The script also forbids a break between "things" and "their". That needs no row, since it never
allows one after a word.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Patch:
    """An exception for the document `doc_id`, or for every document if that is None."""

    doc_id: str | None


@dataclass(frozen=True, slots=True)
class TextPatch(Patch):
    """Edit the text before it is tokenised. No replacement changes its length."""

    old: str
    new: str


@dataclass(frozen=True, slots=True)
class SentenceStartPatch(Patch):
    """Force or forbid a sentence to start at `word`, wherever it follows the tokens `after`."""

    word: str
    forced: bool
    after: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SkipPatch(Patch):
    """Omit the annotations whose span, in the role of `target`, is the one described.

    `target` is a mention's kind, `trigger` for an event mention, or `Arg-2` for a relation mention.
    """

    target: str
    offsets: tuple[int, int] | None = None
    text: str | None = None
    containing: str | None = None

    def matches_span(self, target: str, offsets: tuple[int, int], text: str) -> bool:
        is_contained = self.containing is not None and self.containing in text
        is_described = offsets == self.offsets or text == self.text or is_contained
        return target == self.target and is_described


_SPACED_ADDRESS = "lesliemills2002@netscape. net"

PATCHES: tuple[Patch, ...] = (
    TextPatch(None, "dr. germ. the", "dr. germ, the"),
    TextPatch(None, "arms inspectors. 300 miles west", "arms inspectors, 300 miles west"),
    TextPatch("APW_ENG_20030327.0376", "_", "-"),
    TextPatch("APW_ENG_20030519.0367", "_", "-"),
    SentenceStartPatch("AFP_ENG_20030417.0307", "Ivanov", forced=False),
    SentenceStartPatch(None, "Explosions", forced=True, after=("Baghdad", ".")),
    SkipPatch("soc.history.war.world-war-ii_20050127.2403", "entity", text=_SPACED_ADDRESS),
    SkipPatch("soc.history.war.world-war-ii_20050127.2403", "value", text=_SPACED_ADDRESS),
    SkipPatch("CNN_ENG_20030508_210555.5", "time", offsets=(1316, 1335)),
    SkipPatch("BACONSREBELLION_20050127.1017", "time", containing="????"),
    SkipPatch("MARKBACKER_20041103.1300", "time", containing="????"),
    SkipPatch("APW_ENG_20030308.0314", "trigger", offsets=(3263, 3270)),
    SkipPatch("soc.history.what-if_20050129.1404", "trigger", offsets=(554, 556)),
    SkipPatch(
        "CNN_ENG_20030430_093016.0", "Arg-2", text="the school in an\nunderprivileged rural area"
    ),
    SkipPatch("CNN_ENG_20030430_093016.0", "Arg-2", offsets=(3091, 3096)),
    SkipPatch("rec.travel.cruises_20050222.0313", "Arg-2", offsets=(1435, 1442)),
    SkipPatch("rec.travel.cruises_20050222.0313", "Arg-2", offsets=(1456, 1458)),
)


def list_patches[P: Patch](doc_id: str, patch_type: type[P]) -> list[P]:
    return [p for p in PATCHES if isinstance(p, patch_type) and p.doc_id in (None, doc_id)]
