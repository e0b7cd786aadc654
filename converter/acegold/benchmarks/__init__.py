"""The published benchmarks. To add one, write a `Benchmark` in a module here, and list it below."""

from acegold.benchmarks.ace05e import Ace05E
from acegold.benchmarks.ace05r import Ace05R
from acegold.benchmarks.benchmark import Benchmark
from acegold.benchmarks.degree import DegreeE, DegreeEPlus
from acegold.benchmarks.gollie import GoLLIE
from acegold.benchmarks.nested_ner import NestedNer
from acegold.benchmarks.oneie import Ace05CN, Ace05EPlus
from acegold.benchmarks.textee import TextEE
from acegold.errors import UsageError, check_choice

BENCHMARKS: frozendict[str, Benchmark] = frozendict(
    (benchmark.name, benchmark)
    for benchmark in (
        *(Ace05E(), Ace05EPlus(), Ace05CN(), TextEE(), DegreeE(), DegreeEPlus(), GoLLIE()),
        *(Ace05R(), NestedNer()),
    )
)
NATIVE = "native"
SEGMENTATIONS = (NATIVE, *dict.fromkeys(b.segmentation for b in BENCHMARKS.values()))


def get_benchmark(name: str) -> Benchmark:
    check_choice("benchmark", name.lower(), BENCHMARKS)
    return BENCHMARKS[name.lower()]


def find_benchmark(segmentation: str, language: str) -> Benchmark | None:
    """The benchmark that `--segmentation` names for `language`, or None for native sentences."""
    if segmentation == NATIVE:
        return None
    candidates = [b for b in BENCHMARKS.values() if b.segmentation == segmentation]
    matches = [benchmark for benchmark in candidates if benchmark.language == language]
    if not matches:
        languages = " or ".join(benchmark.language.title() for benchmark in candidates)
        raise UsageError(f"The segmentation {segmentation} is for {languages} only.")
    [benchmark] = matches  # A variant must not inherit the segmentation name of its base class.
    return benchmark
