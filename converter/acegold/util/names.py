"""Lists of names, as an option or a keyword gives them."""

from collections.abc import Iterable


def split_names(names: str | Iterable[str]) -> list[str]:
    """The names in a list, or in a string with commas between them."""
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]
