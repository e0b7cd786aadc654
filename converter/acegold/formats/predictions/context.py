"""What a format's parser may need besides its line: the `--inputs` file and the `--threshold`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from acegold.errors import UsageError
from acegold.formats.predictions.validation import BadLine
from acegold.formats.records import Address


class InputSentence(NamedTuple):
    """A sentence of the data file that a system was run on, and the line that contains it."""

    address: Address
    line: Mapping[str, Any]


@dataclass(slots=True)
class ParseContext:
    """The state of one file's parse. `inputs` is None if the user named no data file."""

    inputs: Sequence[InputSentence] | None = None
    input_lines: Sequence[Mapping[str, Any]] = ()
    threshold: float | None = None
    # The tasks that the user chose. Our own lines may then use the other tasks' keys freely.
    tasks: Sequence[str] | None = None
    consumed_input_count: int = 0
    # The token index at which the next line starts, if it continues the same document.
    next_token_index: int | None = None

    def require_inputs(self, format_name: str) -> Sequence[InputSentence]:
        if self.inputs is None:
            raise UsageError(
                f"{format_name} have no sentence IDs. Give the data file that the system was run "
                "on as --inputs."
            )
        return self.inputs

    def take_input(self, format_name: str) -> InputSentence:
        """The next input sentence, for a line that has no address of its own."""
        inputs = self.require_inputs(format_name)
        self.consumed_input_count += 1
        if self.consumed_input_count > len(inputs):
            raise BadLine(f"it has no input: --inputs has only {len(inputs):,} sentences")
        return inputs[self.consumed_input_count - 1]
