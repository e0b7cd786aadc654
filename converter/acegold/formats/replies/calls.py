"""Constructor calls, as GoLLIE and KnowCoder write them. They are parsed and never evaluated."""

import ast
import warnings

from acegold.formats.replies.labels import resolve_call_keyword
from acegold.formats.replies.values import Node, Pair, Value, make_node


def make_call_node(class_name: str, parameters: list[Pair], *, is_truncated: bool = False) -> Node:
    """The node for a call. In `parameters`, a positional one has the key ""."""
    # In GoLLIE only entities and values have `span`, which tells the two types `Sentence` apart.
    type_key = "entity_type" if [key for key, _ in parameters] == ["span"] else "class"
    pairs = [(resolve_call_keyword(class_name, key), value) for key, value in parameters]
    return make_node([(type_key, class_name), *pairs], is_truncated)


def parse_python(source: str) -> Value:
    """Parse an expression of calls and literals. Raise `ValueError` for any other `source`."""
    try:
        with warnings.catch_warnings(action="ignore"):  # An invalid escape sequence warns.
            return _convert_expression(ast.parse(source, mode="eval").body)
    except (SyntaxError, MemoryError, RecursionError) as error:
        raise ValueError("source is not a Python expression") from error


def _convert_expression(expression: ast.expr | None) -> Value:
    match expression:
        case ast.Constant(value=str() | float() | None as value):
            return value
        case ast.Constant(value=int() as value) if value.bit_length() < 64:  # `str` has a limit.
            return value
        case ast.List(elts=elements) | ast.Tuple(elts=elements):
            return [_convert_expression(element) for element in elements]
        case ast.Dict(keys=keys, values=values):
            names = (str(_convert_expression(key)) for key in keys)
            return make_node(zip(names, map(_convert_expression, values), strict=True))
        case ast.Call(func=ast.Name(id=class_name), args=positional, keywords=keywords):
            parameters = [("", value) for value in positional]
            parameters += [(keyword.arg or "", keyword.value) for keyword in keywords]
            pairs = [(key, _convert_expression(value)) for key, value in parameters]
            return make_call_node(class_name, pairs)
    raise ValueError(f"{type(expression).__name__} is neither a literal nor a call")
