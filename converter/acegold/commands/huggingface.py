"""A directory that `datasets.load_dataset` opens: the examples as Parquet, and their card.

A data file has its own hash in its name. `datasets` keys its cache by the card's header, which has
those names, so it cannot serve an earlier export.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, product
from pathlib import Path
from typing import Any

lazy import pyarrow as pa
lazy import yaml

from acegold.benchmarks.split_files import COUNT_NAMES, FileCounts, Summary
from acegold.core import catalog
from acegold.core.selection import UNLISTED
from acegold.gold.columns import encode_jsonl
from acegold.gold.example_schema import LEVELS, Feature
from acegold.gold.examples import ExampleBuilder, select_documents
from acegold.gold.store import GoldStore
from acegold.gold.view import read_documents
from acegold.gold.writing import open_parquet_files
from acegold.util.guard import stage_guarded_directory
from acegold.util.output import hash_file
from acegold.version import __version__

# Each split's name in `datasets`.
_SPLITS = {"train": "train", "dev": "validation", "test": "test", "unassigned": "unassigned"}
_HASH_LENGTH = 16

_CARD = """\
# ACE 2005, as examples

**Do not upload or share this folder if it was made from the ACE 2005 Multilingual Training Corpus**
([LDC2006T06](https://catalog.ldc.upenn.edu/LDC2006T06)). It holds the text and the annotations, so
your licence from the Linguistic Data Consortium covers it too.

```python
from datasets import load_dataset

sentences = load_dataset("path/to/this/folder")
documents = load_dataset("path/to/this/folder", "documents")
```

Character offsets index the document's text, so in a sentence subtract its `start_char`. Token
offsets index the example's `tokens`. Ends are exclusive. acegold's `docs/training.md` describes
every key.

## Counts

{counts}

{notes}## Settings

{settings}

"""


def write_dataset(
    store: GoldStore, out: Path, split_scheme: str | None, items: str, force: bool
) -> Summary:
    """Write the directory `out`, replacing any previous export of this format there."""
    split_scheme, splits = select_documents(store, "all", split_scheme, items)
    scheme = " + ".join(sorted(store.list_schemes(split_scheme)))
    counter = _ExportCounter()
    if unlisted_count := store.manifest.rows["documents"] - len(splits):
        counter.left_out["document", UNLISTED] = unlisted_count
    with stage_guarded_directory(out, "huggingface", store.manifest.source, force=force) as stage:
        documents = read_documents(store, splits, split_scheme)
        files = _write_examples(stage, (ExampleBuilder(d, items) for d in documents), counter)
        counts = {
            name: dict(counter.counts[name]) for name in _SPLITS.values() if name in counter.counts
        }
        notes = tuple(counter.iter_notes())
        models = (f"{model['name']} {model['version']}" for model in store.manifest.models.values())
        settings = {
            "acegold": __version__,
            "languages": ", ".join(store.manifest.settings["languages"]),
            "segmentation": store.segmentation,
            "items": items,
            "split scheme": scheme,
            "UD heads": ", ".join(models) or "none",
            "input SHA-256": store.manifest.input_sha256,
        }
        (stage / "README.md").write_bytes(_format_card(files, counts, notes, settings))
    totals = {name: sum(row[name] for row in counts.values()) for name in COUNT_NAMES}
    return Summary(out, counts, dict(counter.left_out), totals, (), notes, scheme)


class _ExportCounter:
    """Counts what is written in each split, and what is not."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.left_out: Counter[tuple[str, str]] = Counter()
        self._outside_count = 0

    def add_document(self, builder: ExampleBuilder, example: Any) -> None:
        annotations = example.mentions, example.relations, example.events
        lengths = map(len, (example.sentences, example.tokens, *annotations))
        argument_count = sum(len(event.arguments) for event in example.events)
        counts = dict(zip(COUNT_NAMES, (1, *lengths, argument_count), strict=True))
        self.counts[_SPLITS[example.split]].update(counts)
        self.left_out.update((item.kind, item.cause) for item in builder.omissions.values())
        self._outside_count += sum(row.sentence_id is None for row in chain(*annotations))

    def iter_notes(self) -> Iterator[str]:
        if empty := [_SPLITS[name] for name in catalog.SPLITS if _SPLITS[name] not in self.counts]:
            yield f"These splits have no documents, and so are absent: {', '.join(empty)}."
        if catalog.UNASSIGNED in self.counts:
            yield "The documents that the split scheme does not list are in the split unassigned."
        if self._outside_count:
            yield (
                "Annotations in text that no sentence holds are in the documents configuration "
                f"only: {self._outside_count:,}."
            )


def _write_examples(
    stage: Path, builders: Iterable[ExampleBuilder], counter: _ExportCounter
) -> dict[str, dict[str, str]]:
    """Returns the path of each split's file, by level. `datasets` refuses an empty file."""
    sinks = {}
    with open_parquet_files() as open_parquet:
        for builder in builders:
            examples = {level: builder.build_examples(level) for level in LEVELS}
            counter.add_document(builder, *examples["document"])
            for level in filter(examples.get, LEVELS):
                path = stage / f"{level}s" / _SPLITS[builder.document.split]
                if path not in sinks:
                    path.parent.mkdir(exist_ok=True)
                    schema = pa.schema(_build_arrow_type(LEVELS[level]))
                    sinks[path] = open_parquet(path, schema)
                sinks[path].write(encode_jsonl(examples[level]))
    files: dict[str, dict[str, str]] = defaultdict(dict)
    for level, split in product(LEVELS, _SPLITS.values()):
        if (path := stage / f"{level}s" / split) in sinks:
            files[level][split] = f"{level}s/{split}-{hash_file(path)[:_HASH_LENGTH]}.parquet"
            path.rename(stage / files[level][split])
    return files


def _build_arrow_type(feature: Feature) -> pa.DataType:
    if isinstance(feature, dict):
        return pa.struct((name, _build_arrow_type(child)) for name, child in feature.items())
    if isinstance(feature, list):
        return pa.list_(_build_arrow_type(*feature))
    return pa.type_for_alias(feature)


def _describe_feature(feature: Feature) -> Any:
    """A feature in the syntax of the card's header."""
    if isinstance(feature, str):
        return {"dtype": feature}
    if isinstance(feature, dict):
        return {"struct": [{"name": k, **_describe_feature(child)} for k, child in feature.items()]}
    [element] = _describe_feature(*feature).values()
    return {"list": element}


def _format_card(
    files: Mapping[str, Mapping[str, str]],
    counts: FileCounts,
    notes: Iterable[str],
    settings: Mapping[str, str],
) -> bytes:
    header = {
        "license": "other",
        "configs": [
            {
                "config_name": f"{level}s",
                "default": level == next(iter(files)),
                "data_files": [{"split": split, "path": path} for split, path in paths.items()],
            }
            for level, paths in files.items()
        ],
        "dataset_info": [
            {"config_name": f"{level}s", "features": _describe_feature(LEVELS[level])["struct"]}
            for level in files
        ],
    }
    rows = ([split, *(f"{count:,}" for count in row.values())] for split, row in counts.items())
    body = _CARD.format(
        counts=_format_markdown_table(["split", *COUNT_NAMES], rows),
        notes="".join(f"{note}\n\n" for note in notes),
        settings=_format_markdown_table(["setting", "value"], settings.items()),
    )
    return f"---\n{yaml.safe_dump(header, sort_keys=False)}---\n\n{body}".encode()


def _format_markdown_table(titles: list[str], rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (titles, ["---"] * len(titles), *rows))
