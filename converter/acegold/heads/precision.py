"""Model outputs that do not depend on the batch.

BLAS rounds a row differently depending on the batch shape and the processor, which could flip a
near tie. So an input with a near tie is run again in float64, where rounding error is negligible.
"""

from collections.abc import Callable, Sequence

import numpy as np

from acegold.models.tok2vec import Precision
from acegold.util.workers import limit_blas_threads

# Two scores that differ by less are a near tie. float32 rounding moves a score by about 0.00001.
TIE_MARGIN = 0.001


def run_with_tie_check[Input, Output](
    predict: Callable[[Sequence[Input], Precision], tuple[list[Output], list[bool]]],
    inputs: Sequence[Input],
) -> list[Output]:
    """Run `predict`, which returns each input's output and whether that input had a near tie."""
    with limit_blas_threads():
        outputs, has_tie = predict(inputs, np.float32)
        if tied_indices := np.flatnonzero(has_tie).tolist():
            exact_outputs, _ = predict([inputs[index] for index in tied_indices], np.float64)
            for index, output in zip(tied_indices, exact_outputs, strict=True):
                outputs[index] = output
    return outputs
