"""Keep a user's text literal in Markdown, LaTeX and CSV."""

import re
import unicodedata

_LATEX_COMMANDS = (
    {char: f"\\{char}" for char in "&%$#_{}"}
    # After the end of a row, a bracket or a star would be read as an option.
    | {char: f"{{{char}}}" for char in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': "''",
        "–": "--",
        "—": "---",
        "‘": "`",
        "’": "'",
        "“": "``",
        "”": "''",
        "×": r"$\times$",
        "±": r"$\pm$",
        "→": r"$\rightarrow$",
        "†": r"$\dagger$",
        "ß": r"\ss{}",
        **{char: f"\\{name}{{}}" for char, name in zip("øØłŁ", "oOlL", strict=True)},
    }
)
# The accent command for each combining character.
_LATEX_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)
_LATEX_GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ"


def escape_markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$!#])", r"\\\1", text)


def escape_csv(text: str) -> str:
    """A spreadsheet would evaluate a cell that starts as a formula does."""
    return re.sub(r"\A(?=\s*[=+\-@]|[\t\r])", "'", text)


def escape_latex(text: str) -> str:
    """ASCII that any LaTeX engine compiles. A character with no command becomes its code point."""
    return "".join(map(_escape_latex_char, unicodedata.normalize("NFC", text)))


def _escape_latex_char(char: str) -> str:
    if char in _LATEX_COMMANDS or (char.isascii() and char.isprintable()):
        return _LATEX_COMMANDS.get(char, char)
    if char in _LATEX_GREEK:
        name = unicodedata.name(char).split()[-1].replace("LAMDA", "LAMBDA")
        return f"$\\{name.title() if char.isupper() else name.lower()}$"
    base, *marks = list(unicodedata.normalize("NFD", char))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _LATEX_ACCENTS:
        return f"\\{_LATEX_ACCENTS[marks[0]]}{{{base}}}"
    return f"{{[}}U+{ord(char):04X}{{]}}"
