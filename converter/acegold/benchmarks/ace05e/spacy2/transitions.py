"""spaCy 2's arc-eager transitions, cut down to what can decide a sentence break.

The parser reads tokens from a buffer onto a stack and joins them into trees. Its Break move
starts a sentence at the leftmost token of the tree in front of the buffer. Three shortcuts
leave its breaks as they are. Arcs need no labels, since no feature reads them. What is on the
stack at a break is dropped unfinished, since nothing later sees it. And a segment is left as soon
as no tree can begin at a token where a break is allowed.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

SHIFT, REDUCE, LEFT_ARC, RIGHT_ARC, BREAK = range(5)
ABSENT = -1

type ParserState = tuple[int, ...]
"""The 13 tokens that the scorer looks at, then whether Shift, Reduce and Break are allowed."""


@dataclass(frozen=True, slots=True)
class ParserSegment:
    """The tokens from one forced sentence start to the next, which parse on their own.

    `choices` are the tokens in it at which the parser may start a sentence, and `document_end`
    is where its document's tokens end.
    """

    start: int
    end: int
    document_end: int
    choices: frozenset[int]


class _Subtree:
    """A token with its two outermost children on each side. `rights` ends with the outermost."""

    __slots__ = ("first", "has_head", "left", "next_left", "rights", "token", "was_unshifted")

    def __init__(self, token: int) -> None:
        self.token = self.first = token
        self.left = self.next_left = ABSENT
        self.rights = [ABSENT, ABSENT]
        self.has_head = self.was_unshifted = False


def parse_segment(
    segment: ParserSegment, is_space: Sequence[bool], breaks: list[int]
) -> Generator[ParserState, int]:
    """Yield each state, be sent the best move for it, and add the sentence starts to `breaks`."""
    end, document_end, choices = segment.end, segment.document_end, segment.choices
    last_choice = max(choices)
    # Two empty trees lie under the stack, so that its top three can always be read.
    stack = [_Subtree(ABSENT), _Subtree(ABSENT)]
    # The buffer is these trees, the front one last, and then the tokens from `unread` on.
    front = _Subtree(segment.start)
    if is_space[segment.start]:  # A document's leading white space attaches to its first word.
        front.token, front.left = segment.start + 1, segment.start
    buffer, unread = [front], front.token + 1
    move = SHIFT

    while True:
        if move == REDUCE:
            top = stack.pop()
            if not top.has_head:
                top.was_unshifted = True
                buffer.append(top)
        elif move == LEFT_ARC:
            top = stack.pop()
            if top.has_head:
                stack[-1].rights.pop()
            front.first, front.left, front.next_left = top.first, top.token, front.left
        elif move == RIGHT_ARC:
            stack[-1].rights.append(front.token)
            front.has_head = True
        elif move == BREAK:
            breaks.append(front.first)
            del stack[2:]
        if move in (SHIFT, RIGHT_ARC) or len(stack) == 2:
            stack.append(buffer.pop())

        if not buffer:
            if unread < end and is_space[unread]:
                stack[-1].rights.append(unread)
                unread += 1
            if unread < end:
                if unread > last_choice and not any(tree.first in choices for tree in stack[3:]):
                    return
                buffer.append(_Subtree(unread))
                unread += 1
            elif end < document_end or not _unshift_headless(stack, buffer):
                return

        front, top, below = buffer[-1], stack[-1], stack[-2]
        if len(buffer) > 1:
            second = buffer[-2].token
        else:
            second = unread if unread < document_end else ABSENT
        move = yield (
            front.token,
            second,
            top.token,
            below.token,
            stack[-3].token,
            top.left,
            top.rights[-1],
            front.left,
            top.rights[-2],
            below.left,
            below.next_left,
            below.rights[-1],
            below.rights[-2],
            second != ABSENT and not front.was_unshifted,
            len(stack) > 3,
            front.first in choices,
        )


def _unshift_headless(stack: list[_Subtree], buffer: list[_Subtree]) -> bool:
    """At a document's end, return the top tree that has no head to the buffer, if there is one.

    No break is pending there, as it is at the end of other segments, so one can still be made.
    """
    while len(stack) > 3:
        top = stack.pop()
        if not top.has_head:
            top.was_unshifted = True
            buffer.append(top)
            return True
    return False
