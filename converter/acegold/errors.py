"""The library's exceptions. Messages carry IDs, paths and offsets, and never corpus text."""

from collections.abc import Iterable
from dataclasses import dataclass


class AcegoldError(Exception):
    """A failure that the user can act on. The command line exits with `exit_code`."""

    exit_code = 1


class UsageError(AcegoldError, ValueError):
    """A setting is unknown, or contradicts another."""

    exit_code = 2


class InputError(AcegoldError):
    """A release, gold folder, split file or prediction file is missing or cannot be used."""

    exit_code = 3


@dataclass(frozen=True, slots=True)
class Damage:
    """One reason why a document cannot be read. `where` is a line or an annotation's ID."""

    doc_id: str
    file: str
    where: str | None
    cause: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, self.where, self.cause)))


class DamageError(InputError):
    """Some documents are damaged. `damage` lists every cause that was found."""

    exit_code = 4

    def __init__(self, damage: Iterable[Damage]) -> None:
        self.damage = tuple(damage)
        super().__init__(self.damage)

    def __str__(self) -> str:
        count = len({item.doc_id for item in self.damage})
        title = "1 document is" if count == 1 else f"{count} documents are"
        return "\n  ".join([f"{title} damaged:", *map(str, self.damage)])


class ModelError(AcegoldError):
    """A model cannot be fetched or loaded, or is not the one that is needed."""

    exit_code = 5


class OutputError(AcegoldError):
    """The output cannot be written. Existing output is unchanged."""

    exit_code = 6


def check_choice(setting: str, value: str, choices: Iterable[str]) -> None:
    """Raise a `UsageError` that lists the choices, unless `value` is one of them."""
    valid_choices = list(choices)
    if value not in valid_choices:
        raise UsageError(f"Unknown {setting} {value!r}. Choose from: {', '.join(valid_choices)}.")
