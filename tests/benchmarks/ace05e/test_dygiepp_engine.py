"""Tokens and sentence breaks. The expected ones are those of DyGIE++'s script on spaCy 2.0.18."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
lazy import spacy.strings
lazy from thinc.api import NumpyOps

from acegold.benchmarks.ace05e.layout import build_layouts
from acegold.models.tok2vec import hash_ids, hash_string

# Each text, and its sentences with a space between tokens.
TEXTS = {
    "The ferry sank. Nobody drowned! Was it old? It was.": [
        "The ferry sank .",
        "Nobody drowned !",
        "Was it old ?",
        "It was .",
    ],
    "The ferry sank.\nNobody drowned.\n\nIt was old\n\nand slow.": [
        "The ferry sank . Nobody drowned .",
        "It was old and slow .",
    ],
    "\n sgt. Lee met Gen. Ito of the U.s. army. they talked.": [
        "sgt. Lee met Gen. Ito of the U.s. army .",
        "they talked .",
    ],
    "It stopped -- Then it went on. -- We left.": ["It stopped -- Then it went on . -- We left ."],
    "He came,  She went.  We stayed.\tThey hid.": [
        "He came , She went .",
        "We stayed .",
        "They hid .",
    ],
    "See http://example.org/a?b=1, or (mail ann@example.org).": [
        "See http://example.org/a?b=1 , or ( mail ann@example.org ) ."
    ],
    "I would've gone, but I'm havin' fun :-) So don't wait!!!": [
        "I would 've gone , but I 'm havin' fun :-)",
        "So do n't wait ! ! !",
    ],
    "AT&amp;T &amp; Sons paid US$5 for 3-4 anti-tank rounds...": [
        "AT&amp;T & amp ; Sons paid US$ 5 for 3 - 4 anti - tank rounds ..."
    ],
    "The colour of Málaga's harbour “faded”. Él lo vio.": [
        "The colour of Málaga 's harbour “ faded ” .",
        "Él lo vio .",
    ],
    "so i - i left. um, and then? and then nothing. ok": [
        "so i - i left .",
        "um , and then ? and then nothing . ok",
    ],
    "'Go.' 'No!' he said. [Laughter] Fine / good * Next item": [
        "' Go . ' '",
        "No ! '",
        "he said .",
        "[ Laughter ] Fine / good * Next item",
    ],
    "one": ["one"],
}

UNTIDY = st.lists(
    st.sampled_from([*" \n\t.,-!?\"'()é😀", "--", "\n\n", "and", "He", "left", "u.s.", "a@b.org"]),
    max_size=30,
).map("".join)


def split_sentences(texts):
    layouts = build_layouts([("ANY", text) for text in texts])
    return [[" ".join(s.tokens) for s in layout.iter_sentences()] for layout in layouts]


@pytest.mark.parametrize("text", TEXTS)
def test_tokens_and_sentences_are_the_scripts(text):
    assert split_sentences([text]) == [TEXTS[text]]


def test_a_text_does_not_depend_on_the_others_in_its_batch():
    texts = [*TEXTS, "", " \n", *reversed(TEXTS)] * 5
    assert split_sentences(texts) == [TEXTS.get(text, []) for text in texts]


@given(UNTIDY)
def test_all_but_white_space_is_in_one_token_of_one_sentence(text):
    [layout] = build_layouts([("ANY", text)])
    sentences = [sentence.tokens for sentence in layout.iter_sentences()]
    assert all(sentences)
    assert "".join(map("".join, sentences)) == "".join(text.split())
    ranges = zip(layout.token_starts, layout.token_ends, strict=True)
    assert [text[start:end] for start, end in ranges] == layout.tokens


@given(st.text(min_size=1))
def test_strings_hash_as_in_spacy(text):
    assert hash_string(text) == spacy.strings.hash_string(text)


@given(st.lists(st.integers(0, 2**64 - 1), min_size=1), st.integers(0, 1000))
def test_ids_hash_as_in_thinc(numbers, seed):
    ids = np.array(numbers, np.uint64)
    assert hash_ids(ids, seed).tolist() == NumpyOps().hash(ids, seed).tolist()


def test_spacy_is_not_imported():
    program = (
        "import sys; from acegold.benchmarks.ace05e.layout import build_layouts;"
        "build_layouts([('A', 'It sank. We swam.')]); sys.exit('spacy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
