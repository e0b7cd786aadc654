"""The interface of a model that tags phrases and finds their names."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

# A sentence as its tokens, each followed by a space if it has one in the text.
type SpacedTokens = tuple[str, ...]


class NamedEntity(NamedTuple):
    """A named entity, by its range of tokens."""

    start: int
    stop: int
    label: str


class TaggingPipeline(Protocol):
    """The model interface that the head finders use. No sentence may be empty."""

    def tokenize(self, text: str) -> list[str]: ...
    def predict_tags(self, sentences: Sequence[SpacedTokens]) -> list[list[str]]: ...
    def predict_entities(self, sentences: Sequence[SpacedTokens]) -> list[list[NamedEntity]]: ...
