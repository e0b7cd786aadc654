from collections import Counter

import pytest

import acegold
from acegold.core import catalog
from acegold.core.splits import read_split_file
from acegold.errors import InputError

SIZES = {
    "standard": (529, 30, 40),
    "dygiepp": (529, 28, 40),
    "cross-domain": (332, 26, 184),
    "nested": (370, 43, 51),
    "relation": (351, 80, 80),
    **{f"textee-{draw}": (481, 59, 59) for draw in range(1, 6)},
    "oneie-chinese": (551, 40, 42),
    "xu-arabic": (317, 20, 32),
}
IDS = ["A_1.10", "b-2.00"]


def test_each_scheme_has_its_published_size():
    counts = Counter(
        pair for entry in catalog.load_catalog().values() for pair in entry.splits.items()
    )
    sizes = {
        name: tuple(counts[name, split] for split in catalog.SPLITS)
        for name in catalog.get_scheme_languages()
    }
    assert sizes == SIZES


def test_a_scheme_labels_every_table_and_leaves_no_document_out(convert_and_load):
    gold = convert_and_load(acegold.DEMO, split_scheme="relation")
    splits = gold.documents.set_index("doc_id").split
    assert (len(splits), splits["fsh_29097"]) == (12, "unassigned")
    assert list(gold.arguments.split) == list(splits[gold.arguments.doc_id])
    assert set(gold.splits.scheme) == set(SIZES) - {"oneie-chinese", "xu-arabic"}


def test_each_language_has_its_own_default(convert_and_load):
    gold = convert_and_load(acegold.DEMO, language="all")
    assert list(gold.manifest.settings["split_schemes"].values()) == [
        *("standard", "oneie-chinese", "xu-arabic")
    ]
    assert "unassigned" not in set(gold.documents.split)


def test_a_split_file_becomes_the_custom_scheme(convert_and_load, tmp_path):
    (tmp_path / "mine.csv").write_text("fsh_29097,test\nfsh_29105,dev\n")
    gold = convert_and_load(acegold.DEMO, split_file=tmp_path / "mine.csv")
    assert Counter(gold.documents.split) == {"test": 1, "unassigned": 11}
    assert gold.splits.query("scheme == 'custom'").values.tolist() == [
        ["fsh_29097", "custom", "test"]
    ]


@pytest.mark.parametrize(
    "content",
    [
        b"A_1.10\ttrain\nb-2.00\tdev",
        b"A_1.10   train\n\n# held out\nb-2.00 dev\n",
        b"\xef\xbb\xbfdoc_id,split\r\nA_1.10,train\r\nb-2.00,dev\r\n,\r\n",
        b'sep=;\r\nDonn\xe9es;\r\n"ID";"Split"\r\n" a_1.10 ";"Train"\r\n"B-2.00";"Validation"\r\n',
        b"type,path\rtrain,nw/timex2norm/A_1.10\rdev,wl\\b-2.00.sgm\r",
        b",doc_id,old,split\n0,A_1.10,test,train\n1,b-2.00,test,dev\n",
        b'doc_id,note,split\nA_1.10,"two\nlines",train\nb-2.00,,dev\n',
        b'doc_id,split,note\nA_1.10,train\nb-2.00,dev,"open to the end\n',
        b"A_1.10,train\nA_1.10,train\nb-2.00,dev\n",
    ],
)
def test_a_split_file_as_people_save_it(tmp_path, content):
    (tmp_path / "split").write_bytes(content)
    assert read_split_file(tmp_path / "split", IDS) == {"A_1.10": "train", "b-2.00": "dev"}


def test_an_empty_split_beside_an_older_one_is_unassigned(tmp_path):
    (tmp_path / "split").write_text("id,old,split\nA_1.10,test,train\nb-2.00,dev,\n")
    assert read_split_file(tmp_path / "split", IDS) == {"A_1.10": "train", "b-2.00": "unassigned"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"A_1.1,train\nb-2.00,dev\n", "line 1: expected the ID"),
        (b"A_1.10,train\nb-2,dev\n", "line 2: expected the ID"),
        (b"A_1.10,train\nb-2.00,dve\n", "line 2: the split of b-2.00 is 'dve'"),
        (b"A_1.10,train\nA_1.10,test\n", "line 2: A_1.10 is in test, but above in train"),
        (b"A_1.10,train,test\n", "several splits"),
        (b"A_1.10\nb-2.00\n", "none of the source's documents"),
        (b'A_1.10,train,"open\nb-2.00,dev,\n', "line 1: a quotation mark"),
        (b'A_1.10\ttrain\t"\nb-2.00\tdev\t5"\n', "line 1: a quotation mark"),
        (b'id,split\nA_1.10,,"open\nb-2.00,dev\n', "line 2: a quotation mark"),
        (b'A_1.10 train\n# an "open\nb-2.00 dev\n', "line 2: a quotation mark"),
        (b'A_1.10,train\n"b-2.00,dev\n', "line 2: "),
        (b"id,genre,split\nA_1.10,nw,train\nb-2.00,dev\n", "line 3: .* column 2 of 2"),
        (b"id,genre,split\nA_1.10,nw,train\nb-2.00,dev,\n", "line 3: .* column 2 of 3"),
        (b"id,genre,split\nA_1.10,nw,train\nb-2.00,nw,,dev\n", "line 3: .* column 4 of 4"),
        (b"id,old,split\nA_1.10,test,train\nb-2.00,dev\n", "line 3: .* column 2 of 2"),
        (b"", "none of the source's documents"),
        ("A_1.10\ttrain\n".encode("utf-16"), "Save it as CSV UTF-8"),
    ],
)
def test_an_unclear_split_file_is_refused(tmp_path, content, message):
    (tmp_path / "split").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_split_file(tmp_path / "split", IDS)
