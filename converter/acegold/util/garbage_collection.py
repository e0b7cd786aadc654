"""Keep Python's cycle collector from rescanning records that are all still in use."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def pause_garbage_collection() -> Iterator[None]:
    """For a bounded piece of work that builds many objects and few cycles."""
    # Loading a spaCy model calls `gc.enable`, so `gc.disable` would not last.
    thresholds = gc.get_threshold()
    gc.set_threshold(0)
    try:
        yield
    finally:
        # A pause that began inside another thread's must not make that one permanent.
        if thresholds[0]:
            gc.set_threshold(*thresholds)
