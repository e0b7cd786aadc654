"""Heads of Arabic phrases, by rule, since spaCy has no Arabic model.

An Arabic noun phrase starts with its head, after any demonstratives, quantifiers and numerals.
Words are compared without vowel marks, and with one spelling of alef, as writers differ in both.
"""

from collections.abc import Sequence
from itertools import dropwhile, islice
from typing import NamedTuple

import regex

from acegold.core.records import Head
from acegold.heads.lexicon import parse_word_set
from acegold.heads.words import WORD, mask_parentheticals

_MARKS = regex.compile(r"[\p{M}\p{Cf}ـ]")
_ALEFS = str.maketrans("أإآٱ", "اااا")


def _normalize_spelling(word: str) -> str:
    """The word without vowel marks, and with every alef bare."""
    return _MARKS.sub("", word).translate(_ALEFS)


def _parse_normalized_set(text: str) -> frozenset[str]:
    return parse_word_set(_normalize_spelling(text))


_PREPOSITIONS = _parse_normalized_set(
    "في من إلى على عن مع حتى منذ عند لدى بين ضد نحو حول خلال عبر دون تحت فوق أمام خلف وراء قرب "
    "داخل خارج بعد قبل سوى ب ل ك"
)
_COORDINATORS = _parse_normalized_set("و أو")
_DETERMINERS = _parse_normalized_set(
    "هذا هذه ذلك ذاك تلك هذان هذين هاتان هاتين هؤلاء أولئك "
    "كل كلا كلتا جميع كافة بعض معظم أغلب سائر أي أية عدة بضع بضعة "
    "شتى كامل بقية باقي هكذا مختلف نفس أحد إحدى "
    "نصف ثلث ربع منتصف شبه غير لا حوالي حوالى قرابة زهاء فقط حتى "
    "أول آخر ثاني ثالث رابع خامس"
)
# These only look like one of those words after a proclitic.
_NOT_COMPOUNDS = _parse_normalized_set("لب بل وكل ولا بلا بك لك")
_QUANTITY_IDIOMS = frozenset(
    tuple(_normalize_spelling(idiom).split())
    for idiom in ("أكثر من", "أقل من", "ما يقرب من", "ما يزيد على", "ما يزيد عن", "ما لا يقل عن")
)
_NUMERAL = regex.compile(
    r"""و? (?: \d [\d.,٫٬/-]*
    | (?: ثلاث | اربع | خمس | ست | سبع | ثمان | ثماني | تسع | عشر ) (?: ة | ون | ين | مائة | مئة )?
    | اثنت?[اي]ن? | (?: مائ | مئ ) (?: ة | ت[اي]ن? )
    | (?: الف | مليون | مليار | بليون ) (?: [اي]ن? )?
    )""",
    regex.VERBOSE,
)
# These are numerals after another numeral, and else nouns, as in "thousands of people".
_THOUSANDS = _parse_normalized_set("آلاف ملايين مليارات بلايين")
# The first words of names that have two: "عبد الله", "أبو ظبي".
_NAME_PREFIXES = _parse_normalized_set("عبد أبو بن")
_POSTMODIFIERS = _PREPOSITIONS | _parse_normalized_set(
    "الذي التي الذين اللذان اللتان اللواتي اللاتي"
)

_TOKEN = regex.compile(
    rf"""(?P<word> {WORD.pattern} (?: (?: - | (?<=\d) [.,٫٬/] (?=\d) ) \w+ )* )
    | [,،;؛:]""",
    regex.VERBOSE | regex.V1,
)
_PROCLITICS = regex.compile("[وف]?(?:[بك]?(?:ال)?|لل?|س)")
_ENCLITICS = _parse_normalized_set("ه ها هما هم هن ك كما كم كن ي ني نا") | {""}
# Without a dictionary, a first letter identifies a clitic only before the article, "ال".
# False positives are excluded first: parent, adult, balloon, and some places.
_BEFORE_ARTICLE = regex.compile(
    """(?! والد (?: ة | ت?[اي]ن? | ت?(?:ه|ها|هم|ك|نا) )? $ | بالغ (?:ة|ون|ين|ات)? $
        | بالون (?:ات)? $ | بالتيمور | كاليفورنيا | كالغاري | فالنسيا | فاليري )
    (?: (?: [وف][بك]? | [بك] ) (?=ال..) | [وف]?ل (?=ل..) )""",
    regex.VERBOSE,
)
_WORDS_WITHOUT_PRONOUN = _normalize_spelling(
    "وجه شبه فقه إله مياه اتجاه انتباه أوجه وجوه أفواه فواكه تشابه توجه شاه منتزه متنزه عبدالله "
    "سهم أسهم درهم دراهم متهم تفاهم مساهم كاهن رهن ذهن مهن"
)
# Other pronouns are recognised only after some letters, since "صحفي", "بنك" and "فيينا" have none.
_POSSESSED = regex.compile(
    r"""(?! ال | [وبل]? \L<whole> $ ) .{2,}?
    ( هما | ها | هم | هن | (?<!ي) ه | (?<=^ا[بخ]ي) ه
    | (?<=..[تدئؤ]) (?:نا|كم) | (?<=..ات|..[ئؤ]) [يك] )""",
    regex.VERBOSE,
    whole=_WORDS_WITHOUT_PRONOUN.split(),
)
# Words whose first letter, "و", is their own or starts a comment, and so joins no conjunct.
_NON_CONJUNCTION_WAW = regex.compile(
    """و (?: زير | زار | زرا | كال | كيل | كلا | لاي | فد | فود | طن | سط | سائ | سيل | سيط | حد
    | حيد | اسع | اضح | احد | اقع | قت | قف | قود | قوع | ضع | جه | جود | جيز | صول | ثيق | ثائق
    | ظيف | ظائف | فا[ةق] | رق | ادي | راء | فق | اشنطن | ي?ليام | ليد | يلز
    | (?: الد (?:ة|ه|ها)? | الي | هو | هي | هم | هذا | ذلك | خصوصا | خاصة ) $ )""",
    regex.VERBOSE,
)
# Only this many tokens of a phrase are read, which bounds the time.
_MAX_TOKEN_COUNT = 60


class _ArabicWord(NamedTuple):
    """A word or a comma, in normalised spelling, with its offsets in the phrase."""

    text: str
    start: int
    end: int

    @property
    def is_lexical(self) -> bool:
        return self.text[0].isalnum()


def find_arabic_head(text: str) -> Head:
    """The head of a phrase that has a letter or a digit."""
    words = _split_words(mask_parentheticals(text))
    root = _find_root(words)
    start, end = _strip_clitics(text, words[root])
    if words[root].text in _NAME_PREFIXES and root + 1 < len(words) and words[root + 1].is_lexical:
        root += 1
        end = words[root].end
    return Head(start, end, _is_first_conjunct(words[root:]))


def is_function_word(word: str) -> bool:
    """Whether it is a preposition, or nothing but proclitics."""
    form = _normalize_spelling(word)
    return bool(_PROCLITICS.fullmatch(form)) or _matches_function_word(form, _PREPOSITIONS)


def is_span_plus_clitics(text: str, gold: tuple[int, int], predicted: tuple[int, int]) -> bool:
    """Whether the predicted span of `text` is the gold span, with or without Arabic clitics."""
    if predicted[0] > gold[0] or predicted[1] < gold[1]:
        return False
    before = _normalize_spelling(text[predicted[0] : gold[0]])
    after = _normalize_spelling(text[gold[1] : predicted[1]])
    return bool(_PROCLITICS.fullmatch(before)) and after in _ENCLITICS


def _split_words(text: str) -> list[_ArabicWord]:
    """The words and commas, from the first word on."""
    tokens = dropwhile(lambda token: not token["word"], _TOKEN.finditer(text))
    return [
        _ArabicWord(_normalize_spelling(token[0]), *token.span())
        for token in islice(tokens, _MAX_TOKEN_COUNT)
    ]


def _find_root(words: Sequence[_ArabicWord]) -> int:
    """The index of the first word that is not a preposition, determiner or numeral."""
    forms = [word.text for word in words]
    index = 0
    while True:
        rest = tuple(forms[index:])
        idioms = (idiom for idiom in _QUANTITY_IDIOMS if rest[: len(idiom)] == idiom)
        following = index + max(map(len, idioms), default=1)
        if following >= len(words) or not words[following].is_lexical:
            return index
        if following == index + 1 and not _is_premodifier(forms, index):
            return index
        index = following


def _is_premodifier(forms: Sequence[str], index: int) -> bool:
    form, following = forms[index : index + 2]
    if _matches_function_word(form, _PREPOSITIONS | _COORDINATORS):
        return form != "من" or not following.startswith("ي")  # Before a verb, it is "whoever".
    counted = forms[index - 1] if index and form in _THOUSANDS else form
    # With no noun of its own, it is the head: "ثلاثة من الجنود", three of the soldiers.
    has_noun = following not in _POSTMODIFIERS and not following.startswith("منه")
    return has_noun and (
        bool(_NUMERAL.fullmatch(counted)) or _matches_function_word(form, _DETERMINERS)
    )


def _matches_function_word(form: str, function_words: frozenset[str]) -> bool:
    """Whether it is one of these words, perhaps after a proclitic: "وفي", "بهذا"."""
    is_compound = form[0] in "وبل" and form not in _NOT_COMPOUNDS
    return form in function_words or (is_compound and form[1:] in function_words)


def _strip_clitics(text: str, word: _ArabicWord) -> tuple[int, int]:
    """The word's span, without the clitics that its spelling identifies."""
    letters = [index for index in range(word.start, word.end) if _normalize_spelling(text[index])]
    if proclitics := _BEFORE_ARTICLE.match(word.text):
        return letters[proclitics.end()], word.end
    if pronoun := _POSSESSED.fullmatch(word.text):
        return word.start, letters[pronoun.start(1)]
    return word.start, word.end


def _is_first_conjunct(words: Sequence[_ArabicWord]) -> bool:
    """Whether a second conjunct follows the first word, or that word and one more."""
    forms = [word.text for word in words if word.is_lexical]
    for index, form in enumerate(forms[1:3], 1):
        if form in _COORDINATORS:
            conjunct = forms[index + 1 :]
        elif form[0] == "و" and not _NON_CONJUNCTION_WAW.match(form):
            conjunct = [form[1:], *forms[index + 1 :]]
        elif form in _POSTMODIFIERS:
            return False
        else:
            continue
        if not conjunct or conjunct[0] in _POSTMODIFIERS:
            return False
        # After two words, the conjunct must be parallel, or it more likely attaches to the second.
        has_same_article = conjunct[0].startswith("ال") == forms[0].startswith("ال")
        return index == 1 or (len(conjunct) > 1 and has_same_article)
    return False
