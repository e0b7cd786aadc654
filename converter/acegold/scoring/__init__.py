"""Score events, entities and relations against a gold folder.

The stages are parse (`acegold.formats`), `align`, `match`, count (`counts`, `breakdown`,
`significance`) and `present`. `tasks` declares what is scored, `plan` resolves the settings for one
file, `run` takes that file through the stages, and `recorder` collects the result. `scorer` and
`comparison` are the entry points. `docs/scoring-reference.md` states the rules.
"""

lazy from acegold.formats.predictions.lines import Source
lazy from acegold.scoring.comparison import compare, compare_results
lazy from acegold.scoring.counts import Score
lazy from acegold.scoring.match.causes import CAUSES
lazy from acegold.scoring.match.matching import REPEAT
lazy from acegold.scoring.present.comparison import Comparison
lazy from acegold.scoring.present.details import FALSE_POSITIVE, HIT, IGNORED, MISS, RULES, Detail
lazy from acegold.scoring.present.result import Result
lazy from acegold.scoring.scorer import Scorer, list_input_files, score
lazy from acegold.scoring.settings import ScoreOptions, Settings
lazy from acegold.scoring.tasks import METRICS
