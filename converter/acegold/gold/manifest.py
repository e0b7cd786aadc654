"""`manifest.json`: what a gold folder holds, and how it was made."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, NotRequired, TypedDict

import msgspec

from acegold.benchmarks import NATIVE, SEGMENTATIONS
from acegold.errors import InputError
from acegold.gold.schema import TABLES
from acegold.util.guard import OutputRecord, OutputSource

FORMAT_VERSION = 3
FORMATS = ("parquet", "jsonl")
MANIFEST = "manifest.json"
_TOOL = "acegold"
# Prefixes of the demo's `input_sha256` in English, Chinese, Arabic and all three.
_DEMO_INPUT_HASHES = "0fc5db697fac22de", "2195dd22abd72193", "25492b92d5782889", "e1bb6b4ee0a08bff"


class ConversionSettings(TypedDict):
    languages: Annotated[list[str], msgspec.Meta(min_length=1)]
    passes: dict[str, str]
    split_schemes: dict[str, str]
    segmentation: str
    differences: NotRequired[list[str]]
    formats: list[str]
    ud_heads: bool
    skip_damaged: bool


class FileDigest(TypedDict):
    bytes: int
    sha256: str


class _HeadModel(TypedDict):
    name: str
    version: str
    language: str
    head_method: int


@dataclass(frozen=True, slots=True)
class Manifest:
    """`docs/gold-folder.md` describes each field. None of them holds a time or a path."""

    format_version: Annotated[int, msgspec.Meta(ge=1)]
    tool_version: str
    settings: ConversionSettings
    models: dict[str, dict[str, Any]]
    input_sha256: str
    rows: dict[str, int]
    rows_by_split: dict[str, dict[str, int]]
    findings: dict[str, int]
    published_counts: dict[str, dict[str, dict[str, int]]]
    skipped: list[dict[str, Any]]
    files: dict[str, FileDigest]

    @property
    def source(self) -> OutputSource:
        return OutputSource(self.input_sha256[:16] in _DEMO_INPUT_HASHES, self.input_sha256)


def encode_manifest(manifest: Manifest) -> bytes:
    return json.dumps({"tool": _TOOL, **asdict(manifest)}, indent=2).encode() + b"\n"


def read_manifest(directory: Path) -> Manifest:
    """The manifest of a gold folder in a format that this version reads."""
    content = _read_content(directory)
    version = content.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InputError(
            f"{directory} has the newer format version {version}, and this acegold reads up to "
            f"{FORMAT_VERSION}. Upgrade acegold."
        )
    try:
        manifest = msgspec.convert(content, Manifest)
        msgspec.convert(manifest.models, dict[str, _HeadModel])  # The other keys vary by model.
    except msgspec.ValidationError as error:
        raise InputError(f"{directory / MANIFEST} is incomplete: {error}.") from None
    if (segmentation := manifest.settings["segmentation"]) not in SEGMENTATIONS:
        raise InputError(
            f"{directory} has the unknown segmentation {segmentation!r}. Upgrade acegold."
        )
    return manifest


def list_stored_tables(segmentation: str, format_version: int = FORMAT_VERSION) -> list[str]:
    """The tables that a gold folder has files for."""
    has_selections = segmentation != NATIVE and format_version > 1
    return [name for name in TABLES if has_selections or name != "selections"]


def read_output_record(directory: Path) -> OutputRecord:
    """The manifest as the overwrite guard reads it. A missing or invalid one lists no files."""
    try:
        manifest = read_manifest(directory)
    except InputError:
        return OutputRecord(sha256={})
    hashes = {name: digest["sha256"] for name, digest in manifest.files.items()}
    # It cannot hold its own hash. Encoding it again reveals an added key or another layout.
    hashes[MANIFEST] = hashlib.sha256(encode_manifest(manifest)).hexdigest()
    return OutputRecord(manifest.source.demo, manifest.input_sha256, sha256=hashes)


def _read_content(directory: Path) -> dict[str, Any]:
    path = directory / MANIFEST
    if not directory.is_dir():
        raise InputError(
            f"{directory} is not a directory. Make a gold folder with `acegold convert`."
        )
    try:
        content = json.loads(path.read_bytes())
    except FileNotFoundError:
        raise InputError(
            f"{directory} has no {MANIFEST}, so it is incomplete or not a gold folder. "
            "Make one with `acegold convert`."
        ) from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise InputError(f"{path} is damaged or incomplete: {error}.") from error
    if not isinstance(content, dict) or content.get("tool") != _TOOL:
        raise InputError(f"{path} is not an acegold manifest.")
    return content
