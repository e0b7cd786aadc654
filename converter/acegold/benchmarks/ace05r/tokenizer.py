"""Split text into the tokens and sentences that CoreNLP of April 2015 gives, with its escaping off.

The rules are fitted to pairs of CoreNLP's input and output. At each offset, the rule that reads
furthest wins; of two that read equally far, the earlier wins. What a rule needs to see after its
token counts as read.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import regex

from acegold.core.records import Offsets


def _join_alternatives(words: str) -> str:
    return f"(?i:{'|'.join(words.split())})"


# These keep their full stop, and never end a sentence. `(?-i:...)` marks where case matters.
_TITLE = _join_alternatives("""
    adj adm adv alex assoc asst attys? ave brig capt cf cie cmdr col comdr cpl dept det drs? elec
    ens ft gen govs? hon insp invt jos lieut lt maj m(?-i:[ft])g mlle mme mrs? ms msgr mt natl pfc
    ph pres profs? pvt reps? rev sens? sfc sgt spc ste? supts? treas vs wm
""")
# These keep theirs too, and end a sentence if a capital or a wide gap follows.
_ABBREVIATION = _join_alternatives(r"""
    jan feb mar apr jun jul aug sept? oct nov dec mon tues? wed thu thurs fri
    ala ariz calif colo conn ct dak fla ga ind kans? ky md mich minn mo mont neb nev okla penn tenn
    va vt wisc? wyo (?=(?-i:[A-Z]))(?:ark|az|del|ill|la|mass|miss|ore|pa|tex|wash)
    assn bhd bros cos? corp inc intl ltd plc pp?t(?-i:[ey])s? sys univ
    bldg blvd rd rt sq esq jr sr ph\.d al est etc ext seq tel
""")
# These keep theirs only before a number.
_NUMBERED = _join_alternatives("art ca figs? nos? op pp prop")
# One of these with a capital shows that the initials before it ended a sentence.
_OPENER = _join_alternatives("""
    a about according additionally after an as at but did during earlier he her here how however if
    in it last many more now once one other our she since so some such that the their then there
    these they this we what when while yet you
""")
_FILE_TYPE = _join_alternatives("c docx? exe gif html? jpe?g mp3 pdf png ppt txt wav x xml zip")
# Words that are written as one and split in two, after their third letter.
_FUSED = _join_alternatives("cannot gimme gonna gotta lemme wanna")
# Words with marks in them that stay whole, although the general rules would split them.
_WHOLE_WORD = _join_alternatives(r"""
    -[lr]rb- c'mon cap'n cont'd\. dunkin' e'er ev'ry li'l nat'l nor'easter ol' s&ls s&p-500 s'mores
    somethin'
""")

_LETTER = r"[\p{L}\p{M}]"
_ALNUM = r"[\p{L}\p{M}\d]"
_APOSTROPHE = "['’]"
_LOOSE_APOSTROPHE = "['’‘`]"
_CLITIC = rf"{_APOSTROPHE}(?i:[msd]|re|ve|ll)"
_NEGATION = rf"(?i:n{_LOOSE_APOSTROPHE}t)"
_NEW_SENTENCE = rf"\s++(?=[A-Z]){_OPENER}\s"
_WORD = rf"{_LETTER}{_ALNUM}*+(?:[.!?]{_LETTER}{_ALNUM}*+)*"
_INITIALS = r"[A-Za-z](?:\.[A-Za-z])+"
_PART = rf"(?:[dDoOlL]{_LOOSE_APOSTROPHE}(?={_ALNUM}{{2}}))?{_ALNUM}++"
_COMPOUND = rf"{_PART}(?:[-_‐‑]{_PART})*"
_DOTTED = r"[A-Za-z0-9][A-Za-z0-9.,]*+"
_HYPHENATED = rf"(?:-(?:{_INITIALS}\.|[A-Za-z0-9]++))+"
_CAPITALS = r"[A-Z]++(?:(?:&(?i:amp);|[+&])[A-Z]++)+"
_SLASHED = r"[A-Za-z0-9]++(?:-[A-Za-z]++){0,2}"
_FILE_NAME = rf"{_ALNUM}++(?:\.{_ALNUM}++)*"
_ADDRESS = r'[^\s"<>|(){}]'
_ADDRESS_END = r'[^\s"<>|(){}.!?,-]'
_PATH = rf'/[^\s"<>|()]+{_ADDRESS_END}'
_WWW_LABEL = r'[^\s"<>|(){}.!?,]++'
_WWW = rf"(?i:www)(?:\.{_WWW_LABEL})+"
# Without `www`, a host's name has no capitals, digits or hyphens: they lie between `,` and `_`.
_BARE_LABEL = r"""[^\s"`'|(){}!$,-_]++"""
_BARE_HOST = rf"{_BARE_LABEL}(?:\.{_BARE_LABEL})*"
_MAILBOX = rf"(?:<|&lt;)?[A-Za-z0-9]{_ADDRESS}*"
_MAIL_LABEL = r'[^\s"<>|(){}.]++'
_AREA_CODE = r"(?:\(\d{2,3}\) ?|\+{0,2}(?:\d{2,4}[- ])?\d{2,4}[- ])"


@dataclass(frozen=True, slots=True)
class _TokenRule:
    """A kind of token, which is `stem` and then `rest`, where `lookahead` follows.

    A `stem` can read far and still fail. The rule would then fail from any later offset in the
    stem, so it is not tried there, which keeps the time linear.
    """

    rest: str
    lookahead: str = ""
    stem: str = ""
    # The token's replacement. If that is empty, the token is deleted.
    spelling: str | None = None
    # Whether the token's full stop is read again, to end the sentence.
    doubles_stop: bool = False


_RULES = (
    _TokenRule(rf"(?={_FUSED})...", "(?i:not|me|na|ta)"),
    # Character references.
    _TokenRule("&(?i:lt);", spelling="<"),
    _TokenRule("&(?i:gt);", spelling=">"),
    _TokenRule("&(?i:nbsp);", spelling=""),
    _TokenRule("&(?:(?i:amp|quot|apos)|#[0-9]++);"),
    # Words, and what apostrophes do to them.
    _TokenRule(_WORD, _CLITIC),
    _TokenRule("[A-Za-z]*[A-MO-Za-mo-z]", _NEGATION),
    _TokenRule(_WORD),
    _TokenRule(rf"{_APOSTROPHE}(?i:n{_APOSTROPHE}?|em|till?|cause|[2-9]0s)"),
    _TokenRule(rf"{_APOSTROPHE}\d\d", r"\s"),
    _TokenRule(rf"[dDlLjJ]{_APOSTROPHE}"),
    _TokenRule(rf"[yY]{_APOSTROPHE}", _LETTER),
    _TokenRule(rf"[A-HJ-XZn]{_LOOSE_APOSTROPHE}{_LETTER}{{2,}}"),
    _TokenRule(rf"{_LETTER}+[aeiouyAEIOUY]{_LOOSE_APOSTROPHE}[aeiouA-Z]{_LETTER}*"),
    _TokenRule(rf"(?i:c{_APOSTROPHE}est|o{_LOOSE_APOSTROPHE}o)"),
    _TokenRule(_CLITIC, "[^A-Za-z]"),
    _TokenRule("'", r"[A-Za-z]\S"),
    _TokenRule("'[tT]", "(?i:was|is)"),
    _TokenRule(f"{_CLITIC}|{_NEGATION}"),
    # Addresses, handles and hashtags.
    _TokenRule(rf"(?i:https?)://{_ADDRESS}+{_ADDRESS_END}"),
    _TokenRule(r"\.[A-Za-z]{2,4}", stem=_WWW),
    _TokenRule(rf"\.[A-Za-z]{{2,4}}{_PATH}", stem=_WWW),
    _TokenRule(rf"\.(?i:com|net|org|edu)(?:{_PATH})?", stem=_BARE_HOST),
    _TokenRule(rf"@{_MAIL_LABEL}(?:\.{_MAIL_LABEL})*", stem=_MAILBOX),
    _TokenRule(rf"@[A-Za-z_][A-Za-z0-9_]*|#{_LETTER}+"),
    # Dates, numbers, fractions, telephone numbers and currencies.
    _TokenRule(r"\d{1,2}[-/]\d{1,2}[-/]\d{2,4}"),
    _TokenRule(r"[-+]?(?:\d*+(?:[.:,]\d++)+|\d+)"),
    _TokenRule(r"(?:\d{1,4}[- ])?\d{1,4}\\?/\d{1,4}"),
    _TokenRule(rf"{_AREA_CODE}\d{{3,4}}[- ]?\d{{3,5}}"),
    _TokenRule(r"[A-Z]*+\$"),
    # Full stops that belong to a word.
    _TokenRule(rf"{_ABBREVIATION}\.", r"\s[\sA-Z]", doubles_stop=True),
    _TokenRule(rf"{_ABBREVIATION}\.", r"[\s\S]{0,2}"),
    _TokenRule("[A-Za-z]", rf"\.{_NEW_SENTENCE}"),
    _TokenRule(rf"{_INITIALS}\.", _NEW_SENTENCE, doubles_stop=True),
    _TokenRule(rf"(?:{_TITLE}|{_INITIALS}|[A-Za-z])\."),
    _TokenRule(rf"{_NUMBERED}\.", r"\s?\d"),
    *(_TokenRule(rf"{word}\.", "[,;:]") for word in (_WORD, _COMPOUND, _CAPITALS)),
    _TokenRule(rf"{_HYPHENATED}\.", "[,;:]", stem=_DOTTED),
    _TokenRule(rf"\.{_FILE_TYPE}", r"[\s.?!,]", stem=_FILE_NAME),
    # Words with other marks in them.
    _TokenRule(rf"{_SLASHED}(?:\\?/{_SLASHED}){{1,2}}"),
    _TokenRule(_HYPHENATED, stem=_DOTTED),
    _TokenRule(_COMPOUND),
    _TokenRule(_CAPITALS),
    _TokenRule(r"(?i:pro-|anti-|yahoo!|[cf]#|c\+\+)"),
    _TokenRule(_WHOLE_WORD),
    # Emoticons, and runs of marks.
    _TokenRule(r"[<>]?[:;=][-o*']?[()DPdpO\\{@|\[\]]", "[^A-Za-z0-9]"),
    _TokenRule(r"[-^x=~<>']_[-^x=~<>']"),
    _TokenRule(r"\.{3,5}|\.(?: \.){2,4}"),
    _TokenRule(r"-+|@+|#+|_+|\*+|=+|[?!]+|(?:\\\*){1,3}|''|[`‘’“”]{1,2}|<<|>>"),
    # Any other character is a token. No pair has one that is invisible or, like an emoji, beyond
    # 16 bits: these are taken to be deleted, as `&nbsp;` is.
    _TokenRule(r"[\p{C}\p{Z}\U00010000-\U0010ffff]", spelling=""),
    _TokenRule("."),
)

# Most text is plain words, with a few marks between, on which no rule need be tried.
_PLAIN = regex.compile(
    rf"""(?: [ \t]++
           | (?!{_FUSED}) [A-Za-z]++ ,?+ (?=\s)
           | (?:[,"]|{_CLITIC}) (?=\s)
           | (?=[A-Za-z]{{2,}}+\.\s)
             (?!{_FUSED}|(?:{_TITLE}|{_ABBREVIATION}|{_NUMBERED})\.) [A-Za-z]++
        )++""",
    regex.VERBOSE,
)
_SENTENCE_END = regex.compile(r"\.|[!?]+")
_CLOSERS = frozenset((")", "]", "}", '"', "'", "''", "’", "”"))


def split_sentences(text: str) -> list[list[str]]:
    """The tokens of each sentence. A telephone number or a fraction may hold a space.

    A sentence ends at a line break, a full stop, or a run of `!` and `?`. Closing brackets and
    quotes that come next still join it, even from the next line.
    """
    sentences: list[list[str]] = []
    has_ended = True
    for tokens, _, _ in _scan_tokens(text):
        for token in tokens:
            if token == "\n":
                has_ended = True
                continue
            if has_ended and not (token in _CLOSERS and sentences):
                sentences.append([])
                has_ended = False
            sentences[-1].append(token)
        if tokens and _SENTENCE_END.fullmatch(tokens[-1]):
            has_ended = True
    return sentences


def iter_token_ranges(text: str) -> Iterator[Offsets]:
    """The range of each token of `split_sentences`, or of each of its parts if it has spaces.

    A doubled full stop has an empty range, after the abbreviation that contains the original.
    """
    position = 0
    for tokens, start, end in _scan_tokens(text):
        if start < position:
            yield position, position
        elif tokens and tokens != ["\n"]:
            position = start
            for part in " ".join(tokens).split(" "):
                offset = text.find(part, position, end)
                # A decoded reference is not in the text.
                start, position = (start, end) if offset < 0 else (offset, offset + len(part))
                yield start, position


def _scan_tokens(text: str) -> Iterator[tuple[list[str], int, int]]:
    """The tokens and line breaks, a few at a time, with the range that they come from."""
    skip_until = [0] * len(_RULES)
    position = 0
    while position < len(text):
        if plain := _PLAIN.match(text, position):
            yield plain[0].replace(",", " ,").split(), position, plain.end()
            position = plain.end()
        elif text[position] == "\n":
            yield ["\n"], position, position + 1
            position += 1
        else:
            rule, end = _match_longest_rule(text, position, skip_until)
            token = text[position:end] if rule.spelling is None else rule.spelling
            if token:
                yield [token], position, end
            position = end - rule.doubles_stop


def _match_longest_rule(text: str, position: int, skip_until: list[int]) -> tuple[_TokenRule, int]:
    """The rule that wins at `position`, and the end of its token."""
    longest_end = position
    for rule_index, pattern in _list_candidate_patterns(text[position]):
        if skip_until[rule_index] <= position and (match := pattern.match(text, position)):
            if match.lastindex is None:
                skip_until[rule_index] = match.end()
            elif match.end() > longest_end:
                longest_end, best_match = match.end(), (_RULES[rule_index], match.end(1))
    return best_match


@cache
def _compile_patterns() -> list[regex.Pattern[str]]:
    """Each rule's pattern. It matches with a group, the token, or else matches the stem alone."""
    return [
        regex.compile(f"({rule.stem}(?:{rule.rest})){rule.lookahead}|{rule.stem or '(?!)'}")
        for rule in _RULES
    ]


@cache
def _list_candidate_patterns(character: str) -> list[tuple[int, regex.Pattern[str]]]:
    """The patterns that can match from this character on, with their rules' indices."""
    return [
        (index, pattern)
        for index, pattern in enumerate(_compile_patterns())
        if pattern.match(character, partial=True)
    ]
