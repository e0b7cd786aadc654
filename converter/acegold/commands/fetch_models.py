"""`fetch_models`: fill the cache ahead of time, for an offline host."""

from pathlib import Path

from acegold.benchmarks import BENCHMARKS
from acegold.heads import fetch_head_models
from acegold.models.cache import get_cache_directory
from acegold.models.word_pieces import WordPieces


def fetch_models(*, pieces: str | None = None) -> Path:
    """Cache all that the heads and the benchmarks need, and return the cache directory.

    `pieces` is a further tokeniser to cache, by its model's name on Hugging Face.
    """
    if pieces is not None:
        WordPieces(pieces)
    fetch_head_models()
    for benchmark in BENCHMARKS.values():
        benchmark.fetch_resources()
    return get_cache_directory()
