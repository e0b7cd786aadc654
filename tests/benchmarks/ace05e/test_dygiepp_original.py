"""The invented documents, against the hashes of the files that DyGIE++'s own script made of them.

If the documents change, run the script on `write_checkout(build_all_documents(), ...)`.
"""

import pytest
from dygiepp_cases import build_all_documents, write_checkout

from acegold.dygiepp import preprocess
from acegold.util.output import hash_file

COREFERENCE = "include_entity_coreference include_event_coreference"
HASHES = {
    "": "c0da1b9e4d48afc50b8d910bc1f41feaf48a97f579f017b6ff1085d6c89542f6",
    f"include_times_and_values {COREFERENCE}": (
        "1ec6acc056cde2192e2cadc9544aa981e3d022b1652b9cf2e0901f0c25bfc97e"
    ),
    "use_span_extent include_pronouns": (
        "6bf6753735ef024f60b3285ea0a9c8de539c2245c313afe2465e8937c3881b45"
    ),
    f"use_span_extent include_times_and_values {COREFERENCE}": (
        "3a5be0892982d1251f023916124b1f033a74af997b1efb73af56e3931ed1eb9f"
    ),
}


@pytest.mark.parametrize("flags", HASHES)
def test_the_bytes_are_the_scripts(flags, tmp_path):
    paths = write_checkout(build_all_documents(), tmp_path)
    preprocess(**paths, **dict.fromkeys(flags.split(), True))
    assert hash_file(paths["out"] / "train.json") == HASHES[flags]
