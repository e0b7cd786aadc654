"""Where the records of one list keep their labels."""

from collections import Counter
from collections.abc import Callable, Iterable

from acegold.formats.replies.values import Node, Value, make_row_node


def count_label_keys(values: Iterable[Value], resolve: Callable[[str], object]) -> Counter[str]:
    """For each key or row index in `values`, the number of labels there that `resolve` knows.

    This tells which of a record's strings is its label when both or neither are known.
    """
    nodes = (make_row_node(value) if isinstance(value, list) else value for value in values)
    return Counter(
        field.key
        for node in nodes
        if isinstance(node, Node)
        for field in node.fields
        if resolve(field.text)
    )
