"""GoLLIE's ACE05 (Sainz et al. 2024): ACE05-E+ with times and values, and without word pieces."""

from acegold.benchmarks.oneie import Ace05EPlus
from acegold.benchmarks.oneie.selection import NO_ENTITY, OneIEScriptSelector, OneIESelector
from acegold.core.records import Mention


class GoLLIESelector(OneIESelector):
    def get_kind_cause(self, mention: Mention) -> str | None:
        return None


class GoLLIEScriptSelector(OneIEScriptSelector):
    def get_kind_cause(self, mention: Mention) -> str | None:
        # It corrects OneIE's misspelt variables, but for one that crashes it on times alone.
        return NO_ENTITY if self._last_types.keys() == {"time"} else None

    def get_mention_labels(self, mention: Mention) -> tuple[str, str]:
        return OneIESelector.get_mention_labels(self, mention)


class GoLLIE(Ace05EPlus):
    name = segmentation = "gollie"
    title = "GoLLIE's ACE05"
    description = "ACE05-E+ with times and values, and without word pieces."
    preset = None
    suffix = ".sentence.json"
    keys = tuple(key for key in Ace05EPlus.keys if key not in ("pieces", "token_lens"))
    options = ()
    tokenizer = None
    published = {}
    published_note = ""
    selector = GoLLIESelector
    script_selector = GoLLIEScriptSelector
