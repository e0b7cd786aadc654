"""`load` and `Gold`: the user's interface to a gold folder."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Literal

lazy import pandas as pd
lazy import pyarrow as pa

from acegold.core.records import StrPath
from acegold.gold.columns import Row
from acegold.gold.migration import migrate_store
from acegold.gold.schema import TABLES
from acegold.gold.store import GoldStore
lazy from acegold.gold.examples import iter_examples
lazy from acegold.gold.sampling import sample_examples

type GoldSource = Gold | GoldStore | StrPath


class Gold:
    """A gold folder. Each table is an attribute, such as `gold.arguments`, and a pandas frame.

    The files are read and checked at once, so a later conversion into the same directory does not
    affect this object. A frame is built on first use and then cached. With a `split_scheme`, every
    `split` column follows that scheme.
    """

    def __init__(self, path: StrPath, *, split_scheme: str | None = None) -> None:
        self._store = migrate_store(GoldStore(path, split_scheme))
        self.path = self._store.path
        self.manifest = self._store.manifest
        self.segmentation = self._store.segmentation

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name not in TABLES:
            raise AttributeError(f"There is no table {name!r}. Choose from: {', '.join(TABLES)}.")
        frame = self.__dict__[name] = _build_frame(self.arrow(name))
        return frame

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *TABLES})

    def __repr__(self) -> str:
        return f"<Gold {str(self.path)!r}: {self.manifest.rows['documents']:,} documents>"

    def arrow(self, table: str, columns: Sequence[str] | None = None) -> pa.Table:
        """A table, or some of its columns, as an Arrow table."""
        return self._store.read_table(table, columns)

    def rows(
        self,
        table: str,
        columns: Sequence[str] | None = None,
        doc_ids: Container[str] | None = None,
    ) -> list[Row]:
        """A table, or some of its columns or documents, as dictionaries. Needs no pandas."""
        return self._store.read_rows(table, columns, doc_ids)

    def examples(
        self,
        level: Literal["sentence", "document"] = "sentence",
        *,
        split: str | None = "all",
        split_scheme: str | None = None,
        items: Literal["all", "benchmark"] = "all",
    ) -> Iterator[Row]:
        """Plain, JSON-ready records: text and tokens, with mentions, relations and events inside.

        `split` is `train`, `dev`, `test`, `unassigned` or `all`. With `items="benchmark"`, they
        hold only what the gold's benchmark keeps.
        """
        return iter_examples(
            self._store, level, "all" if split is None else split, split_scheme, items
        )

    def sample_examples(
        self,
        k: int,
        seed: int = 0,
        split: str = "train",
        event_types: str | Iterable[str] | None = None,
        *,
        split_scheme: str | None = None,
        items: Literal["all", "benchmark"] = "all",
    ) -> list[Row]:
        """`k` sentence examples of each event type, or all of them if a type has fewer.

        Each type is drawn independently, and a larger `k` extends the draw. A sentence that is
        drawn for two types occurs once, and has all its events.
        """
        return sample_examples(self._store, k, seed, split, event_types, split_scheme, items)

    def splits_in(self, scheme: str | None = None) -> dict[str, str]:
        """Each document's split in a scheme of the `splits` table, or else in the chosen one."""
        return self._store.get_splits(scheme)


def load(gold: StrPath, *, split_scheme: str | None = None) -> Gold:
    """Open a gold folder. Raises `InputError` if it is incomplete, altered or too new.

    `split_scheme` is any scheme in the `splits` table, for the `split` columns to follow.
    """
    return Gold(gold, split_scheme=split_scheme)


def open_store(gold: GoldSource) -> GoldStore:
    """The store behind the `gold` parameter of a public function. A path is opened."""
    if isinstance(gold, GoldStore):
        return gold
    return (gold if isinstance(gold, Gold) else Gold(gold))._store


def _build_frame(table: pa.Table) -> pd.DataFrame:
    """By default, pandas gives NumPy arrays for lists and floats for nullable integers."""
    list_columns = [field.name for field in table.schema if pa.types.is_list(field.type)]
    dtypes = {pa.int64(): pd.Int64Dtype(), pa.bool_(): pd.BooleanDtype()}
    frame: pd.DataFrame = table.drop_columns(list_columns).to_pandas(types_mapper=dtypes.get)
    for name in list_columns:
        frame[name] = pd.Series(table[name].to_pylist(), dtype=object)
    return frame.reindex(columns=table.column_names)
