"""The head finder. In a case, square brackets mark the head that is expected."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from acegold.cli import main
from acegold.errors import ModelError, UsageError
from acegold.heads import (
    METHOD_VERSION,
    find_heads,
    get_model_language,
    has_only_function_words,
    is_span_plus_clitics,
    phrase_heads,
    pinned,
    pipeline,
    prepare_heads,
)
from acegold.models.cache import CHINESE_HEADS_MODEL, HEADS_MODEL, ensure_model_cached

# Cai and O'Connor (2023), section 3 and appendix A.4.
PAPER = [
    "at least seven [journalists] killed covering the conflict",
    "[leader] of the Iraq arms program who defected for a time",
    "these battered [buildings]",
    "the [women] from Texas who heinously drowned her five kids, aged 6 months to 7 years",
    "the [Houston Center]",
    "Wall [street]",
    "aol time [warnerings]",
    "another [half-brother] of saddam hussein",
    "[neither] of the women",
    "the [Office of the President]",
    "several [parts] of southern Iraq",
    "[hundreds] of civilians in East Timor",
    "a [warren] of cells",
    "[thousands] of U.S. troops",
    "the [U.S. Army 7th Cavalry]",
    "two [U.S. Marines] killed in combat",
    "21-year- old [Marine Corporal Randall Kent Rosacker]",
    "delma [banks]",
    "the national youth and student peace [coalition]",
    "the urbuinano [island]",
    "the [catholic church] in phoenix, arizona",
    "British Desert [Rats]",
    "the Alfred P. Murrah federal [building]",
    "his [ex-wife]",
    "tight [ends]",
    "[second-graders]",
]
UNLIKE_THE_PAPER = [
    # The paper prints "president", against its own rule that hyphens do not break words.
    "the [president-elect] of the American Medical Association",
    # The paper's code deletes hyphens, and "f14 aircraft" passes for a name. We keep the text.
    "f-14 [aircraft]",
    # The paper prints both of these whole. With model 3.8.0, its own code gives the same as ours.
    "the [Shah] of Iran",
    "American [Marines]",
    # The paper prints "gulf". Model 3.8.0 finds the name.
    "[persian gulf]",
    # The paper's parse fails on both.
    "the [center] of the second largest city in iraq, basra",
    "two very strong – militant [groups]",
    # The paper prints the number. ACE's head is "more".
    "9 [more]",
    "19 [more]",
]
CONSTRUCTIONS = [
    # Long premodifiers.
    "a U.S. manufacturing [company]",
    "Los Angeles based [Northrop Grumman]",
    "a 5th generation [iPod]",
    "its iPod portable music [players]",
    "two very strong -- militant [groups]",
    # Words.
    "[his]",
    "['s]",
    "th- the [man]",
    "[U.S.]",
    "[Smith].",
    "[Iraq]'s",
    "[Saddam Hussein]’s",
    "Iraq 's [president]",
    "[O'Brien]",
    "the [vice-president]",
    "“the [rebels]”",
    "[75%] of voters",
    "[AT&T Corp.]",
    " the  old\n[man] ",
    "😀 the [crowd] 😀",
    " [?!] ",
    "the, uh, the former [president]",
    "the European Union (EU) [summit]",
    # What comes before the head.
    "in [Baghdad]",
    "more than 100 [people]",
    "as many as 20 [marines]",
    "10 to 20 [people]",
    "nearly all the [men]",
    "all that [money]",
    "a big, red [truck]",
    "a state - owned [bank]",
    "two wounded [soldiers]",
    "Saddam's two [sons]",
    "someone else's [car]",
    "a senior WHO [official]",
    "Department of Defense [officials]",
    "a lot more [money]",
    "the secretary of state's [office]",
    "money [laundering]",
    "the May 9, 2005 [election]",
    "the Baghdad [fighting]",
    "a little [while]",
    "my brother Tom's [car]",
    "Windows 2000 [licenses]",
    # Modifiers without their hyphens, and what only looks like one.
    "a family owned [business]",
    "a [reporter] held hostage",
    "a [town] located miles from the border",
    "a follow up [call]",
    "a [walk] in the park",
    "a face to face [meeting]",
    "a 30 mile per hour [wind]",
    "3 [deaths] per 1000 births",
    'a "do not disturb" [sign]',
    '"[troops]" loyal to him',
    # Titles and names.
    "Iraqi President [Saddam Hussein]",
    "Secretary of State [Colin Powell]",
    "secretary of state [colin powell]",
    "White House spokesman [Ari Fleischer]",
    "[Martin Luther King Jr.]",
    "the [Bank of England]",
    "the [west bank]",
    "[BAGHDAD], Iraq",
    "[WASHINGTON] (AP)",
    "U.S. [TROOPS] IN IRAQ",
    # Dates and numbers are not names.
    "last [Tuesday]",
    "two [hundred]",
    "one [hundred]",
    # What comes after the head.
    "[John Smith], a lawyer for the family",
    "a [lawyer] for the family, John Smith",
    "her [son] Uday",
    "the [people] we met",
    "the [things] people want",
    "the [weapons] Iraq has",
    "an Israeli [soldier] shot dead",
    "a top [general] captured in iraq",
    "[forces] loyal to Saddam Hussein",
    "a [town] 50 miles north of Baghdad",
    "[cities] east of the river",
    "[SOLDIERS] KILLED IN IRAQ",
    "[those] responsible",
    "[her] in the photo",
    "[everybody] else",
    "the [family] itself",
    "[what] he bought",
    "the [meeting] today",
    "the [party] Friday night",
    "the [way] things were",
    "the [guy] thats working there",
    'the [word] "terrorist"',
    'a suicide "[bomber]"',
    "[Mosul], Iraq",
    "[man] carrying explosives",
    "[Hundreds] of US troops",
    "[Members] of Iraqi militias",
    "my [wife] margot",
    "Iraq's [leader] Saddam Hussein",
]
COORDINATIONS = [
    "[Smith] and Jones",
    "[smith] and jones",
    "[Smith], Jones and Brown",
    "[men], women and children",
    "[Bill] and Hillary Clinton",
    "either [you] or me",
    "the [dead] and wounded",
    "the [mayor] as well as her staff",
    "two [soldiers] in Mosul and a civilian in Basra",
    "[food]/water",
    "[tanks], trucks, etc.",
    "[Ann], who left, and her son",
    "a [cup] of coffee and a bagel",
    "great [food], great service",
    "[time] (and money)",
]
NOT_COORDINATIONS = [
    "the [Department of Health and Human Services]",
    "the [Food and Drug Administration]",
    "the [man] who came and left",
    "the [leaders] of France and Germany",
    "Israeli and Palestinian [leaders]",
    "army and police [units]",
    "two or three [men]",
    "u.s. and british [forces]",
    "iraqi and american [forces]",
    "low- and middle-income [countries]",
    "a [home] for cats and dogs",
    "[John Smith], chairman and founder",
    "the [border] between Iraq and Iran",
    "[cities] such as Mosul and Basra",
    "[talks] in Iraq and in Iran",
    "the Polish, Czech and other [troops]",
]
UNCOORDINATED = PAPER + UNLIKE_THE_PAPER + CONSTRUCTIONS + NOT_COORDINATIONS
# The trained model's known errors. Remove a case from here when a new model gets it right.
KNOWN_ERRORS = [
    "a ministry of trade [spokesman]",
    "a kind, thoughtful [boy]",
    "a [truck] carrying fuel",
    "a walk in [closet]",
    "a [burger] w/o cheese",
]
UNFLAGGED_COORDINATIONS = ["a [ban] on guns and a tax", "the [north] of Iraq and in Iran"]
CHINESE = [
    "[他]",
    "三名美国[士兵]",
    "在爆炸中受伤的[工人]",
    "这个[房间]里",
    "[记者]（图左）",
    "学校的[校长]王小明",
    "公司[创始人]马云",
    "巴西[前锋]罗纳尔多",
    "总统的[雷达]",
    "总统[顾问]",
    "总统[夫人]希拉里",
    "[学生]2000人",
    "[南北]两岸",
    "[口号]“同一个世界”",
    "古代[中国]",
    "[首都]北京",
    "[小说]《我的故乡》",
    "《[我的故乡]》",
    "[坦克]等武器",
    "一个[问题]：谁来付钱",
    "[约翰·史密斯]",
    "[警察]和工人",
    "[北京]、上海、广州等",
    "警察和工人的[关系]",
    "教育和科技[领域]",
    "NBA[球员]",
]
ARABIC = [
    "[وزير] النقل",
    "هذه [المدينة]",
    "كلّ هؤلاء [الجنودِ]",
    "احد [الضباط]",
    "أكثر من 20 [جنديا]",
    "ثلاثة آلاف [عامل]",
    "[آلاف] العمال",
    "[ثلاثة] من الجنود",
    "في [بغداد]",
    "ب[العمال]",
    "وبِ[الْمدينة]",
    "[والد] الطفل",
    "[والد]ه",
    "[كاليفورنيا]",
    "[حكومت]هم الجديدة",
    "[مياه] النهر",
    "[عبد الله]",
    "[الجنود] والضباط",
    "[مصر] أو السودان",
    "[الرئيس] وزير الدفاع",
    "[رئيس] شركة IBM",
]
CASES = {"english": UNCOORDINATED + COORDINATIONS, "chinese": CHINESE, "arabic": ARABIC}
FLAGGED = [
    *COORDINATIONS,
    *UNFLAGGED_COORDINATIONS,
    "[警察]和工人",
    "[北京]、上海、广州等",
    "[الجنود] والضباط",
    "[مصر] أو السودان",
]


def strip_brackets(case):
    return case.replace("[", "").replace("]", "")


def bracket_head(text, head):
    return f"{text[: head.start]}[{text[head.start : head.end]}]{text[head.end :]}"


@pytest.mark.parametrize(
    ("language", "case"),
    [(language, case) for language in CASES for case in CASES[language]]
    + [
        pytest.param("english", case, marks=pytest.mark.xfail(strict=True))
        for case in KNOWN_ERRORS + UNFLAGGED_COORDINATIONS
    ],
)
def test_head_and_flag(language, case):
    [head] = phrase_heads([strip_brackets(case)], language=language)
    assert bracket_head(strip_brackets(case), head) == case
    assert head.coordination is (case in FLAGGED)


@pytest.mark.parametrize("language", CASES)
def test_a_phrase_in_another_script_is_read_as_its_own_language(language):
    cases = [
        "the [Bank of England]",
        "[وزير] النقل",
        "三名美国[士兵]",
        "[новый город]",
    ]
    texts = list(map(strip_brackets, cases))
    assert (
        list(map(bracket_head, texts, phrase_heads(texts, language=language), strict=True)) == cases
    )


@pytest.mark.parametrize("language", CASES)
def test_heads_do_not_depend_on_batch_or_order(language):
    texts = list(map(strip_brackets, CASES[language]))
    unbatched_heads = [phrase_heads([text], language=language)[0] for text in texts]
    assert (
        phrase_heads(texts + texts[::-1], language=language)
        == unbatched_heads + unbatched_heads[::-1]
    )


@pytest.mark.parametrize("language", pipeline.PINNED)
def test_the_pinned_model_gives_what_spacy_gives_with_it(language):
    pinned_pipeline = pipeline.load_pinned(language)
    model_directory = str(ensure_model_cached(pipeline.PINNED[language]))
    texts = list(map(strip_brackets, CASES[language]))
    split = str.split if language == "english" else pinned_pipeline.tokenize
    sentences = [tuple(word + " " * word.isascii() for word in split(text)) for text in texts]
    assert pinned_pipeline.predict_tags(sentences) == pipeline.load_spacy(
        model_directory
    ).predict_tags(sentences)
    assert pinned_pipeline.predict_entities(sentences) == pipeline.load_spacy(
        model_directory
    ).predict_entities(sentences)
    assert any(pinned_pipeline.predict_entities(sentences))
    assert phrase_heads(texts, model_directory) == phrase_heads(texts, language=language)


def test_near_ties_are_recomputed_in_double_precision(monkeypatch):
    def select_wrongly_in_float32(scores):
        best = scores.argmax(axis=1)
        return (best if scores.dtype == np.float64 else best * 0), np.ones(len(best), bool)

    sentences = [("Ann ", "Lee"), ("old ", "men")]
    monkeypatch.setattr(pinned, "_select_best", select_wrongly_in_float32)
    assert pipeline.load_pinned("english").predict_tags(sentences) == [
        ["NNP", "NNP"],
        ["JJ", "NNS"],
    ]


EDGE_CASE_WORDS = {
    "english": "the a of to and or who that her both at least men killed Bank Smith 5 Jr. 's May",
    "chinese": "的 之 等 和 、 ， ： 《 》 （ 校长 李明 内 这个 首都 三 名 Ab",
    "arabic": "و في من هذا أكثر ال بال ه ها عبد ـ َ ، ألف آلاف 5 كتاب",
}
MARKS = [*',-(.)"/😀İ\ud83d', "uh"]


def build_text_strategy(language):
    fragments = st.sampled_from([*EDGE_CASE_WORDS[language].split(), *MARKS])
    spaces = st.sampled_from([" ", " ", "", "", "\n"])
    return st.lists(st.tuples(fragments, spaces).map("".join)).map("".join)


def assert_has_head(text, language):
    [(start, end)] = find_heads([text], language=language)
    assert 0 <= start < end <= len(text)
    assert text[start:end] == text[start:end].strip()


@pytest.mark.parametrize("language", CASES)
@settings(max_examples=300)
@given(st.data())
def test_any_text_has_a_head_inside_it(language, data):
    assert_has_head(
        data.draw(st.one_of(st.text(), build_text_strategy(language)).filter(str.strip)), language
    )


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("very " * 20_000 + "long", id="many words"),
        pytest.param("x" * 100_000 + " and y", id="a long word"),
        pytest.param("很长的" * 30_000, id="Chinese"),
        pytest.param("هذا " * 20_000, id="Arabic"),
        "_ 's",
        "half . not",
    ],
)
def test_a_degenerate_phrase_has_a_head_inside_it(text):
    assert_has_head(text, "english")


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("و[التقى]", True),
        ("بِ[العمال]", True),
        ("و[حكومت]هم", True),
        ("[العمال]", True),
        ("مع [العمال]", False),
        ("[العمال] هم", False),
        ("م[كتب]", False),
        ("[كتاب]ات", False),
        ("[worker]s", False),
    ],
)
def test_a_word_may_add_only_clitics_to_a_span(case, expected):
    text, gold = strip_brackets(case), (case.index("["), case.index("]") - 1)
    assert is_span_plus_clitics(text, gold, (0, len(text))) is expected
    assert not is_span_plus_clitics(text, gold, (gold[0] + 1, len(text)))


def test_only_function_words():
    assert all(
        map(has_only_function_words, ["", "In the ", ", ", "在", "里的", "إلى ", "وب", "بال"])
    )
    assert not any(map(has_only_function_words, ["died in ", "住在", "وصل إلى ", "5"]))


def test_find_heads_takes_any_iterable():
    texts = ["the old man", "she"]
    expected = [(8, 11), (0, 3)]
    assert find_heads(pd.Series(texts, index=[7, 3])) == expected
    assert find_heads(iter(texts)) == expected
    assert find_heads([]) == []


@pytest.mark.parametrize(
    ("texts", "message"),
    [("the man", "list of phrases"), (["he", " \n"], "1 .* blank"), ([None], "0 .* not a string")],
)
def test_find_heads_names_bad_input(texts, message):
    with pytest.raises(UsageError, match=message):
        find_heads(texts)


def test_a_short_chinese_phrase_is_a_name_only_where_the_text_is_said_not_to_be_chinese():
    assert find_heads(["美国士兵"]) == [(2, 4)]
    assert find_heads(["美国士兵"], language="english") == [(0, 4)]


def test_english_needs_neither_spacy_nor_the_chinese_model():
    script = (
        "import sys; from acegold.heads import find_heads; "
        "assert find_heads(['men killed in Iraq', 'Ann Lee']) == [(0, 3), (0, 7)]; "
        "find_heads(['\\u674e\\u660e'], language='english'); "
        "assert not {'spacy', 'spacy_pkuseg'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def copy_pipeline(model_directory, old, new):
    """A copy of the pinned pipeline with its configuration changed."""
    shutil.copytree(ensure_model_cached(HEADS_MODEL), model_directory)
    config = (model_directory / "config.cfg").read_text(encoding="utf-8")
    assert old in config
    (model_directory / "config.cfg").write_text(config.replace(old, new), encoding="utf-8")
    return str(model_directory)


def test_each_language_has_an_entry_for_the_manifest():
    entries = [prepare_heads(language) for language in CASES]
    assert [tuple(entry.values()) for entry in entries] == [
        ("en_core_web_sm", "3.8.0", "en", METHOD_VERSION),
        ("zh_core_web_sm", "3.8.0", "zh", METHOD_VERSION),
        ("ar_rules", str(METHOD_VERSION), "ar", METHOD_VERSION),
    ]
    assert prepare_heads("chinese", str(ensure_model_cached(CHINESE_HEADS_MODEL))) == entries[1]


def test_the_language_must_be_known_and_be_the_models():
    with pytest.raises(UsageError, match="english, chinese"):
        find_heads(["he"], language="en")
    with pytest.raises(UsageError, match="for the language 'english', not 'arabic'"):
        find_heads(["he"], str(ensure_model_cached(HEADS_MODEL)), language="arabic")


def test_another_language_takes_the_plain_root_widened_to_its_name(tmp_path):
    model = copy_pipeline(tmp_path / "model", 'lang = "en"', 'lang = "xx"')
    meta = {"lang": "xx", "name": "disguised", "version": "1.0"}
    (tmp_path / "model/meta.json").write_text(json.dumps(meta), encoding="utf-8")
    assert get_model_language(model) == "xx"
    # With the English model, a leading preposition would not be the head.
    cases = [
        "[in] the house",
        " the  old\n[man] ",
        "[Barack Obama]",
        "[cats] and dogs",
        "[x]",
    ]
    texts = [strip_brackets(case) for case in cases]
    heads = phrase_heads(texts, model)
    assert list(map(bracket_head, texts, heads, strict=True)) == cases
    assert [head.coordination for head in heads] == [False, False, False, True, False]


def test_an_english_pipeline_needs_only_a_parser(tmp_path):
    full = '["tok2vec","tagger","parser","senter","attribute_ruler","lemmatizer","ner"]'
    model = copy_pipeline(tmp_path / "model", full, '["tok2vec","parser","senter"]')
    assert find_heads(["cats and dogs", "Saddam Hussein"], model) == [(0, 4), (7, 14)]


def test_unusable_models_are_model_errors(tmp_path):
    broken = copy_pipeline(tmp_path / "broken", 'factory = "parser"', 'factory = "unknown"')
    for model, message in [
        ("no_such_pipeline", "neither an installed"),
        (str(tmp_path), "no meta.json"),
        (broken, "Cannot load"),
        (
            copy_pipeline(tmp_path / "tagger", '"tagger","parser",', '"tagger",'),
            "no dependency parser",
        ),
    ]:
        with pytest.raises(ModelError, match=message):
            find_heads(["cats and dogs"], model)


def test_the_command_keeps_lines_parallel_under_any_locale():
    result = subprocess.run(
        [sys.executable, "-c", "from acegold.cli import main; main()", "heads"],
        input="\ufeffthe café\r\n\r\n \nJosé and\x0cAna".encode(),
        env={**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert list(rows[0]) == ["text", "head", "start_char", "end_char", "coordination"]
    assert [tuple(row.values()) for row in rows] == [
        ("the café", "café", 4, 8, False),
        ("", None, None, None, None),
        (" ", None, None, None, None),
        ("José and\x0cAna", "José", 0, 4, True),
    ]


@pytest.mark.parametrize(("language", "head"), [("english", "mayor"), ("chinese", "北京")])
def test_the_language_decides_how_a_phrase_in_two_scripts_is_read(language, head):
    result = CliRunner().invoke(main, ["heads", "--language", language], input="the mayor of 北京")
    assert json.loads(result.stdout)["head"] == head


@pytest.mark.parametrize(
    ("options", "data", "code", "message"),
    [
        ([], b"he\ncaf\xe9\n", 3, "Line 2 of the input is not UTF-8"),
        ([], "he\n".encode("utf-16"), 3, "Line 1 of the input is not UTF-8"),
        (["--model", "no_such_pipeline"], b"he\n", 5, "no_such_pipeline"),
    ],
)
def test_the_command_names_bad_input(options, data, code, message):
    result = CliRunner().invoke(main, ["heads", *options], input=data)
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr
