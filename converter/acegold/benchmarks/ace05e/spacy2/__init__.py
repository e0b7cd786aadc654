"""spaCy 2.0.18's tokens and sentence breaks, from the data files of `en_core_web_sm` 2.0.0.

spaCy 3 can load neither that model nor its tokeniser, so these modules run them on NumPy. They
know nothing of ACE, and they do not import spaCy, which would cost each worker over a second.
"""
