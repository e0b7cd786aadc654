"""Intervals and tests for F1, from counts by document.

Documents are resampled, since the sentences of one are not independent. A system's score is the
mean F1 of its runs. With several runs, these are resampled too: the Multi-Bootstrap of Sellam et
al. (2022). A bootstrap of few units underestimates the spread, so the deviations of each
resample are scaled as Student's t scales a normal deviate.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

# By document, run and metric, the four fields of `Counts`.
type CountArray = NDArray[np.float64]
type Array = NDArray[np.float64]

# The most weights that are in memory at once.
_CHUNK_SIZE = 2**18
_TOLERANCE = 1e-9


def compute_intervals(counts: CountArray, resamples: int, seed: int) -> tuple[Array, Array]:
    """The low and high ends of each metric's 95% interval."""
    random = np.random.default_rng(seed)
    f1 = _compute_f1(counts.sum(axis=0))
    deviations = _resample_documents([counts], resamples, random)
    deviations += _resample_runs([f1], resamples, random)
    low, high = np.clip(f1.mean(axis=0) + np.percentile(deviations, [2.5, 97.5], axis=0), 0, 100)
    return low, high


def compute_p_values(
    first: CountArray, second: CountArray, resamples: int, seed: int, *, are_runs_paired: bool
) -> Array:
    """Each metric's two-sided p for the difference between two systems."""
    random = np.random.default_rng(seed)
    first_f1, second_f1 = (_compute_f1(counts.sum(axis=0)) for counts in (first, second))
    observed = np.abs(first_f1.mean(axis=0) - second_f1.mean(axis=0))
    if len(first_f1) == len(second_f1) == 1:
        null_differences = _swap_documents(first, second, resamples, random)
    else:
        groups = [first_f1 - second_f1] if are_runs_paired else [first_f1, -second_f1]
        null_differences = _resample_documents([first, second], resamples, random)
        null_differences += _resample_runs(groups, resamples, random)
    # The observed difference is one of the samples, so p is never 0.
    extreme_count = 1 + (np.abs(null_differences) >= observed - _TOLERANCE).sum(axis=0)
    return np.asarray(extreme_count / (resamples + 1))


def _compute_f1(sums: Array) -> Array:
    matched, predicted, gold, recalled = np.moveaxis(sums, -1, 0)
    return np.asarray(
        200 * matched * recalled / np.maximum(matched * gold + recalled * predicted, 1)
    )


def _swap_documents(
    first: CountArray, second: CountArray, resamples: int, random: np.random.Generator
) -> Array:
    """The differences in F1 after swapping the two systems' counts in random documents."""
    totals, gaps = (first.sum(axis=0), second.sum(axis=0)), second - first
    differences = []
    for size in _iter_chunk_sizes(resamples, len(gaps)):
        swapped = np.tensordot(random.integers(2, size=(size, len(gaps))).astype(float), gaps, 1)
        differences.append(_compute_f1(totals[0] + swapped) - _compute_f1(totals[1] - swapped))
    return np.concatenate(differences).mean(axis=1)


def _resample_documents(
    systems: list[CountArray], resamples: int, random: np.random.Generator
) -> Array:
    """The deviations of the first system's score, less any second's, on resampled documents."""

    def compute_statistic(weights: Array) -> Array:
        first, *others = (_compute_f1(np.tensordot(weights, c, 1)).mean(axis=-2) for c in systems)
        return np.asarray(first - sum(others))

    count = len(systems[0])
    statistics = [
        compute_statistic(_draw_weights(size, count, random))
        for size in _iter_chunk_sizes(resamples, count)
    ]
    deviations = np.concatenate(statistics) - compute_statistic(np.ones((1, count)))
    # Kish's effective sample size: a few long documents carry much of the weight.
    sizes = sum(counts[..., 1:3].sum(axis=(1, 3)) for counts in systems)
    effective_count = np.maximum(np.sum(sizes, axis=0) ** 2 / np.maximum(np.sum(sizes**2, 0), 1), 2)
    scale = np.sqrt(effective_count / (effective_count - 1))
    return np.asarray(deviations * scale * _draw_t_scale(effective_count - 1, resamples, random))


def _resample_runs(groups: list[Array], resamples: int, random: np.random.Generator) -> Array:
    """The deviations of the sum of the groups' means. Each group has a row for each run."""
    deviations = np.zeros((resamples, groups[0].shape[1]))
    total_variance = satterthwaite_sum = np.zeros(groups[0].shape[1])
    for f1 in (group for group in groups if len(group) > 1):
        count, centred = len(f1), f1 - f1.mean(axis=0)
        weights = _draw_weights(resamples, count, random)
        deviations += weights @ centred / np.sqrt(count * (count - 1))
        variance = f1.var(axis=0, ddof=1) / count
        total_variance = total_variance + variance
        satterthwaite_sum = satterthwaite_sum + variance**2 / (count - 1)
    degrees = np.maximum(total_variance**2 / np.maximum(satterthwaite_sum, 1e-300), 1)
    return deviations * _draw_t_scale(degrees, resamples, random)


def _draw_weights(resamples: int, count: int, random: np.random.Generator) -> Array:
    """For each resample, how often each of `count` units is drawn."""
    indices = random.integers(max(count, 1), size=(resamples, count))
    indices += count * np.arange(resamples)[:, None]
    weights = np.bincount(indices.ravel(), minlength=resamples * count)
    return weights.reshape(resamples, count).astype(float)


def _draw_t_scale(degrees: Array, resamples: int, random: np.random.Generator) -> Array:
    """Factors that turn normal deviates into t deviates with `degrees` of freedom, by metric.

    Each metric draws from the same seed, so that its result does not depend on the other metrics.
    """
    seed = random.integers(2**63)
    draws = [np.random.default_rng(seed).chisquare(value, resamples) for value in degrees]
    return np.asarray(np.sqrt(degrees / np.stack(draws, axis=1)))


def _iter_chunk_sizes(resamples: int, document_count: int) -> Iterator[int]:
    step = max(1, min(1000, _CHUNK_SIZE // max(document_count, 1)))
    return (min(step, resamples - start) for start in range(0, resamples, step))
