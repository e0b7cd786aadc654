"""The intervals and tests, on simulated systems whose true F1 is 60.

Set ACEGOLD_TRIALS=5000 and pass `-s` for the figures in docs/scoring-reference.md.
"""

import os

import numpy as np
import pytest

from acegold.scoring.significance import compute_intervals, compute_p_values

TRIAL_COUNT = int(os.environ.get("ACEGOLD_TRIALS", "400"))
DOCUMENT_COUNT, RESAMPLES, BATCH_SIZE = 40, 1000, 100
# Three standard errors of a rate of 5%. A full run must meet the limits without it.
TOLERANCE = 0 if TRIAL_COUNT >= 5000 else 3 * (0.05 * 0.95 / TRIAL_COUNT) ** 0.5


def simulate_counts(rng, sizes, skill, run_count, run_sd):
    """One system's counts, with a trial for each metric. Precision and recall are `skill`."""
    shifts = rng.normal(0, run_sd, (1, run_count, sizes.shape[-1]))
    rates = np.clip(skill[:, None] + shifts, 0, 1)
    gold = np.broadcast_to(sizes[:, None], rates.shape)
    matched = rng.binomial(gold, rates)
    predicted = matched + rng.poisson(gold * (1 - rates))
    return np.stack([matched, predicted, gold, matched], axis=-1).astype(float)


@pytest.mark.parametrize(
    ("run_count", "run_sd", "min_power"), [(1, 0, 0.9), (3, 0.03, 0.4), (5, 0.03, 0.8), (3, 0.1, 0)]
)
def test_coverage_false_alarms_and_power(run_count, run_sd, min_power):
    rng, outcomes = np.random.default_rng(0), []
    for seed in range(TRIAL_COUNT // BATCH_SIZE):
        # Documents differ in size and in difficulty.
        shape = DOCUMENT_COUNT, BATCH_SIZE
        sizes, skill = rng.geometric(1 / 14, shape), rng.beta(6, 4, shape)
        first, equal, better = (
            simulate_counts(rng, sizes, skill**power, run_count, run_sd) for power in (1, 1, 0.7)
        )
        low, high = compute_intervals(first, RESAMPLES, seed)
        p_values = (
            compute_p_values(first, other, RESAMPLES, seed, are_runs_paired=False)
            for other in (equal, better)
        )
        outcomes.append([(low <= 60) & (high >= 60), *(p < 0.05 for p in p_values)])
    coverage, false_alarms, power = np.mean(outcomes, axis=(0, 2))
    print(f"coverage {coverage:.1%}, false alarms {false_alarms:.1%}, power {power:.1%}")
    assert 0.94 - TOLERANCE <= coverage < 0.995
    assert false_alarms <= 0.065 + TOLERANCE
    assert power > max(min_power, false_alarms)


def build_counts(*matched_by_run):
    """Forty equal documents of 100 gold items, and one metric."""
    return np.array([[[[m, 100, 100, m]] for m in matched_by_run]] * 40, dtype=float)


@pytest.mark.parametrize("runs", [(10,), (10, 10)])
def test_p_counts_the_observed_difference_among_the_resamples(runs):
    worse, better = build_counts(*runs), build_counts(*(m + 80 for m in runs))
    assert compute_p_values(worse, better, 99, 0, are_runs_paired=False) == [1 / 100]


def test_pairing_removes_the_variance_that_the_runs_share():
    first, second = build_counts(40, 60, 80, 50, 70), build_counts(43, 62, 84, 53, 73)
    [paired], [independent] = (
        compute_p_values(first, second, 2000, 0, are_runs_paired=flag) for flag in (True, False)
    )
    assert paired < 0.01
    assert independent > 0.5


def test_identical_systems_have_a_p_of_1():
    counts = build_counts(60)
    assert compute_p_values(counts, counts, 99, 0, are_runs_paired=False) == [1]
