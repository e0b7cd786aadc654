"""The trained root model, and the scripts that prepare its data and write its weights."""

import runpy
from itertools import product

import numpy as np
import pytest

from acegold.heads import root_model
from acegold.heads.precision import TIE_MARGIN
from acegold.heads.words import split_words
from project_paths import PROJECT_ROOT

SCRIPTS_DIRECTORY = PROJECT_ROOT / "scripts"
TEXTS = [
    "the old man in the car",
    "Ann Lee",
    'the word "war"',
    "two soldiers in Mosul and a civilian in Basra",
    "a zxqv-owned bank, 50 miles north of the border",
]
QUANTIZATION_TOLERANCE = 0.02  # The weights are stored as int8.
PHRASES = list(map(split_words, TEXTS))
# "We met Ann Lee's cats and dogs in town."
CONLLU = """# sent_id = 1
1 We _ PRON PRP _ 2 nsubj _ _
2 met _ VERB VBD _ 0 root _ _
3 Ann _ PROPN NNP _ 6 nmod:poss _ _
4-5 Lee's _ _ _ _ _ _ _ _
4 Lee _ PROPN NNP _ 3 flat _ _
5 's _ PART POS _ 3 case _ _
6 cats _ NOUN NNS _ 2 obj _ _
7 and _ CCONJ CC _ 8 cc _ _
8 dogs _ NOUN NNS _ 6 conj _ _
9 in _ ADP IN _ 10 case _ _
10 town _ NOUN NN _ 2 obl _ SpaceAfter=No
11 . _ PUNCT . _ 2 punct _ _
""".replace(" ", "\t")


@pytest.fixture
def load_script(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS_DIRECTORY)
    return lambda name: runpy.run_path(str(SCRIPTS_DIRECTORY / name))


def test_the_weights_take_at_most_5_mb():
    assert root_model.WEIGHTS_PATH.stat().st_size <= 5_000_000


@pytest.mark.parametrize("network_name", root_model.LAYER_COUNTS)
def test_batching_moves_scores_by_far_less_than_the_tie_margin(network_name):
    model = root_model.load_root_model()
    exact_scores = np.vstack(
        [model.compute_scores(network_name, [phrase], np.float64) for phrase in PHRASES]
    )
    for copy_count in (1, 7, 100):
        expected = np.tile(exact_scores, (copy_count, 1))
        for precision, tolerance in (np.float32, TIE_MARGIN / 10), (np.float64, 1e-10):
            scores = model.compute_scores(network_name, PHRASES * copy_count, precision)
            assert scores.dtype == precision
            assert abs(scores - expected).max() < tolerance


@pytest.mark.parametrize(
    ("column", "expected"),
    [(0, (1, True, [True, True])), (1, (0, False, [True, True])), (2, (0, True, [False, True]))],
)
def test_a_near_tie_in_any_output_is_decided_in_float64(monkeypatch, column, expected):
    def compute_scores(network_name, phrases, precision):
        scores = np.array([[50, 50, 50], [0, 50, 50]], precision)
        scores[0, column] = 1e-5 if precision is np.float32 else -1e-5
        scores[:, 2] += root_model.PROPER_NOUN_THRESHOLD
        return scores

    model = root_model.load_root_model()
    monkeypatch.setattr(model, "compute_scores", compute_scores)
    assert model.predict_roots([split_words("Ann Lee")]) == [expected]


@pytest.mark.parametrize(("offset", "expected_root"), [(1e-5, 0), (-1e-5, 1)])
def test_the_full_network_decides_below_the_margin_in_float64(monkeypatch, offset, expected_root):
    def compute_scores(network_name, phrases, precision):
        margin = root_model.MIN_SMALL_NETWORK_MARGIN
        margin += offset if precision is np.float64 else -offset
        return np.array([[margin if network_name == "small" else -9, 50, 50], [0, 50, 50]], float)

    model = root_model.load_root_model()
    monkeypatch.setattr(model, "compute_scores", compute_scores)
    assert model.predict_roots([split_words("Ann Lee")])[0].root == expected_root


def test_a_treebank_gives_noun_phrases_with_their_heads(load_script, tmp_path):
    path = tmp_path / "treebank.conllu"
    path.write_text(CONLLU, encoding="utf-8")
    references = load_script("evaluate-heads")["read_references"]([path, path])
    assert [(phrase.text, phrase.heads, phrase.coordination) for phrase in references] == [
        ("Ann Lee", [(0, 3), (4, 7)], False),
        ("Ann Lee's cats and dogs", [(10, 14)], True),
    ]


def test_numpy_inference_matches_the_trained_network(load_script, tmp_path):
    torch = pytest.importorskip("torch", reason="needs the train extra")
    script = load_script("train-heads")
    torch.manual_seed(0)
    vocabulary = ["the", "man", "and"]
    network = script["RootNetwork"](torch.randn(len(vocabulary), 8), 2, 16, 2).eval()
    torch.nn.init.normal_(network.embedding.weight)
    networks = {"small": script["build_small_network"](network), "full": network}
    script["write_weights"](networks, vocabulary, tmp_path / "model.npz")
    model = root_model.RootModel(tmp_path / "model.npz")
    for (name, network), phrase in product(networks.items(), PHRASES):
        forms = [(word.text, word.is_quoted) for word in phrase]
        features = script["build_feature_table"](forms, vocabulary)[0]
        expected = network.output(network.lstm(network.embed_rows(features).sum(1))[0]).detach()
        assert (
            abs(model.compute_scores(name, [phrase], np.float32) - expected.numpy()).max()
            < QUANTIZATION_TOLERANCE
        )
