"""The plain nested values that every syntax's parser produces."""

from collections.abc import Iterable
from dataclasses import dataclass

from acegold.formats.replies.keys import KeyKind, classify_key

type Value = str | int | float | list[Value] | Node | None
type Pair = tuple[str, Value]


@dataclass(frozen=True, slots=True, eq=False)
class ReplyField:
    """A key and its value. Fields compare by identity, because a node can repeat one."""

    key: str
    value: Value
    kind: KeyKind

    @property
    def text(self) -> str:
        """`value` if it is a string, or else the empty string."""
        return self.value if isinstance(self.value, str) else ""

    @property
    def is_positional(self) -> bool:
        return not self.key or self.key.isdigit()

    @property
    def is_nested(self) -> bool:
        return isinstance(self.value, list | Node)


@dataclass(frozen=True, slots=True)
class Node:
    """A JSON object or its equivalent. `is_truncated` means that the reply ended inside it."""

    fields: list[ReplyField]
    is_truncated: bool = False

    def select_fields(self, *kinds: KeyKind) -> list[ReplyField]:
        return [field for field in self.fields if field.kind in kinds]

    def has_field(self, *kinds: KeyKind) -> bool:
        return any(field.kind in kinds for field in self.fields)

    def omit_fields(self, *fields: ReplyField | None) -> Node:
        omitted = set(fields)
        return Node([field for field in self.fields if field not in omitted], self.is_truncated)


@dataclass(frozen=True, slots=True)
class Answer:
    """One top-level value of a reply."""

    value: Value
    syntax: str
    is_repaired: bool = False
    is_cut_off: bool = False


def make_node(pairs: Iterable[Pair], is_truncated: bool = False) -> Node:
    """Keys can repeat, and a value without a key has the key ""."""
    return Node([ReplyField(key, value, classify_key(key)) for key, value in pairs], is_truncated)


def make_row_node(row: list[Value]) -> Node:
    """A node whose keys are the indices of `row`."""
    return make_node((str(index), value) for index, value in enumerate(row))


def is_row(value: Value) -> bool:
    """Whether `value` can be a record that is written as a list, such as ["Victim", "Ada"]."""
    return isinstance(value, list) and len(value) > 1 and any(type(cell) is str for cell in value)
