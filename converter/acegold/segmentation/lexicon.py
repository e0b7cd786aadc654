"""The English words that decide whether a full stop belongs to a word, and what it ends.

Abbreviations are listed without their last full stop. One in lower case matches in any case. One
with a capital is also an ordinary word ("Miss.", "Sat."), so it matches only as written.
"""


def _parse_words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Something always follows these, so they never end a sentence.
LEADING = _parse_words("""
    mr mrs ms messrs mme mlle dr drs prof rev Fr Hon pres gov govs sen sens rep reps amb atty supt
    gen lt lieut col maj capt cpt sgt cpl pfc pvt spc adm cmdr cdr brig det insp
    mt vs v cf viz p.s e.g i.e eg ie approx incl esp
""")

# These end a sentence if the next word looks like the start of one.
TRAILING = _parse_words("""
    inc corp co cos ltd plc bros assn dept univ govt intl jr sr esq ph.d m.sc b.sc etc al ed eds
    st ste ave blvd rd hwy ft sq lb lbs oz hr hrs yr yrs misc
    jan feb Mar apr jun jul aug sep sept oct nov dec Mon tue tues Wed thu thur thurs fri
    ala ariz Ark calif colo conn Del fla ga Ill ind kan kans ky La md Mass mich minn Miss Mo mont
    neb nev okla Ore Pa tenn tex va vt w.va Wash wis wyo
""")

# These are abbreviations only before a number: "No. 5", "fig. 2".
NUMBERING = _parse_words("no nos vol vols fig figs p pp ch chap sec art para eq op ca est ext tel")

# Words that often open a sentence and are seldom part of a name, so that their capital is a cue.
OPENERS = _parse_words("""
    a about according after again all also although an and another any are as at because before
    both but by can despite did do does during each earlier even every finally for from had has
    have he her here his how however i if in instead is it its just last later let like many
    maybe meanwhile more most much my neither no nor not now of oh ok okay on once one only or
    other others our over perhaps please she since so some still such thank thanks that the
    their then there therefore these they this those though thus to today uh um under unlike
    until was we well were what when where whether which while who why with yeah yes yet you your
    mr mrs ms
""")

# The openers that are a cue even without a capital. "This" is not one: "in the u.s. this week".
STRONG_OPENERS = _parse_words("""
    he she it they we i you there but however meanwhile what how why well yeah yes okay oh our my
    let thank thanks
""")

# After a quoted question or exclamation, one of these shows that the sentence goes on.
REPORTING = _parse_words("""
    say said says ask asked asks replied replies answered added shouted yelled cried called
    screamed exclaimed whispered muttered demanded wondered wrote told thought
""")

# These are bound prefixes, so a hyphen does not split them from a word in lower case.
PREFIXES = _parse_words("e co de re non pre mid sub semi multi inter intra neo uh mm")
