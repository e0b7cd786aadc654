"""A bidirectional LSTM with a linear output layer, run on NumPy from PyTorch's weights."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from acegold.models.tok2vec import Floats


class BiLstm:
    """`weights` has each layer's matrices and summed bias, `output` and `output_bias`."""

    def __init__(self, weights: Mapping[str, Floats], layer_count: int) -> None:
        self._output_weights, self._output_bias = weights["output"].T, weights["output_bias"]
        self._layers = [
            _BiLstmLayer(
                *(
                    np.stack([weights[f"{name}_l{index}"], weights[f"{name}_l{index}_reverse"]])
                    for name in ("weight_ih", "weight_hh", "bias")
                )
            )
            for index in range(layer_count)
        ]

    def run(
        self, vectors: Floats, vector_indices: NDArray[np.intp], lengths: NDArray[np.intp]
    ) -> Floats:
        """An output row per word. `vector_indices` has the phrases' rows of `vectors`, in order."""
        word_order, step_sizes = _order_by_time_step(lengths)
        directions = np.arange(2)[:, None]
        for layer in self._layers:
            input_gates = layer.project_inputs(vectors)[directions, vector_indices[word_order]]
            hidden = layer.run_steps(input_gates, step_sizes)
            vectors = np.concatenate(hidden[directions, word_order.argsort()], axis=1)
            vector_indices = np.arange(len(vectors))
        outputs: Floats = vectors @ self._output_weights + self._output_bias
        return outputs


class _BiLstmLayer:
    """Runs both directions in step. Each array's first axis is the direction."""

    def __init__(self, input_weights: Floats, hidden_weights: Floats, bias: Floats) -> None:
        # sigmoid(x) = (tanh(x / 2) + 1) / 2, so one tanh serves all gates once these are halved.
        gate_scale = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), bias.shape[1] // 4)
        self._input_weights = np.ascontiguousarray(input_weights.mT * gate_scale)
        self._hidden_weights = np.ascontiguousarray(hidden_weights.mT * gate_scale)
        self._bias = bias[:, None] * gate_scale

    def project_inputs(self, inputs: Floats) -> Floats:
        """The part of the gates that does not depend on the hidden state."""
        gates: Floats = inputs @ self._input_weights
        gates += self._bias
        return gates

    def run_steps(self, input_gates: Floats, step_sizes: Sequence[int]) -> Floats:
        """`input_gates` is ordered by time step, and is overwritten. Returns the hidden states."""
        size = self._hidden_weights.shape[1]
        outputs = np.empty_like(input_gates[..., :size])
        hidden = cell = np.zeros_like(outputs[:, : step_sizes[0]])
        for start, stop in pairwise(accumulate(step_sizes, initial=0)):
            gates, cell = input_gates[:, start:stop], cell[:, : stop - start]
            if start:
                gates += hidden[:, : stop - start] @ self._hidden_weights
            np.tanh(gates, out=gates)
            input_gate, forget_gate, candidate, output_gate = (
                gates[..., offset : offset + size] for offset in range(0, 4 * size, size)
            )
            cell = ((forget_gate + 1) * cell + (input_gate + 1) * candidate) * 0.5
            outputs[:, start:stop] = hidden = (output_gate + 1) * np.tanh(cell) * 0.5
        return outputs


def _order_by_time_step(lengths: NDArray[np.intp]) -> tuple[NDArray[np.intp], list[int]]:
    """The word indices in forward and in backward reading order, and the size of each time step.

    Longer phrases come first, so the phrases of a step are a prefix of the previous step's.
    """
    order = np.argsort(-lengths)
    stops, lengths = lengths.cumsum()[order], lengths[order]
    steps, rows = (np.arange(lengths[0])[:, None] < lengths).nonzero()
    word_order = np.stack([(stops - lengths)[rows] + steps, stops[rows] - 1 - steps])
    return word_order, np.bincount(steps).tolist()
