"""The English word classes that tokenization and name widening need, in lower case."""


def parse_word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = parse_word_set("a an the")
DETERMINERS = ARTICLES | parse_word_set("my your his its our their every")
NUMBERS = parse_word_set(
    "one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty "
    "fifty sixty seventy eighty ninety hundred thousand million billion trillion dozen"
)
PREPOSITIONS = parse_word_set(
    "aboard about above across after against along alongside amid among amongst around as at atop "
    "before behind below beneath beside besides between beyond by despite during except for from "
    "in including into like near of on onto over per regarding since than through throughout to "
    "toward towards under underneath unlike until upon versus via with within without "
    "thru vs vs. w/ w/o"
)
# A transcript's hesitations.
FILLERS = parse_word_set("uh um ah eh hmm")
# Lower-case words inside names: "Bank of England", "Osama bin Laden".
NAME_LINKS = parse_word_set(
    "of the and for to on in at de del la le da di du van von der bin al el &"
)
# They follow a name and do not head it.
NAME_SUFFIXES = parse_word_set(
    "jr sr inc corp co ltd llc plc ii iii iv vi vii viii ix xi xii xiv xv xvi"
)
# Their full stop is their own, even at the end of a phrase.
ABBREVIATIONS = parse_word_set(
    "al inc corp co ltd bros jr sr st mr mrs ms dr ave blvd rd dept univ ala ariz calif colo conn "
    "fla ga ind kan ky md mich minn mo mont neb nev okla tenn va vt wis wyo"
)
