"""Closed classes of words that bear on what a sentence claims."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


NEGATIONS = _set("not n't no never neither nor none nobody nothing nowhere cannot without hardly scarcely barely")

HEDGES = _set(
    "allegedly reportedly apparently possibly probably perhaps maybe supposedly purportedly presumably arguably "
    "seemingly ostensibly reputedly likely unlikely may might could"
)

HEDGING_ADJECTIVES = _set("possible probable likely alleged suspected supposed apparent potential purported reputed")

RAISING_HEDGES = _set(
    "seem appear allege believe think say report rumour rumor suspect accuse claim expect suppose estimate presume"
)
"""Verbs that hedge what follows them: "seems to", "is thought to", "is accused of"."""

SPEECH_VERBS = _set(
    "say tell add state claim argue explain warn insist admit note report announce suggest write allege deny "
    "declare confirm predict estimate recall reply respond comment complain stress emphasize emphasise maintain "
    "assert contend testify concede acknowledge point observe remark agree conclude ask promise mention"
)

ATTITUDE_VERBS = SPEECH_VERBS | _set(
    "think believe hope fear feel expect suspect doubt assume suppose wish imagine worry reckon find show indicate "
    "reveal speculate decide realize realise discover learn know consider propose"
)
"""Verbs whose clause is somebody's claim rather than the author's."""

QUANTIFIERS = _set(
    "few no none neither nobody nothing only every each any anyone anybody everyone everybody "
    "everything anything most many some several half all either fewer less little hardly"
)

LIMITERS = _set(
    "only just almost nearly about around roughly approximately least most less more over under up some few many "
    "former ex potential proposed planned fake false so-called future other another "
    "first second last next one half "
    "partly partially largely mostly rarely seldom sometimes often "
    "usually once formerly previously originally estimated"
)
"""Modifiers without which a phrase claims more, or something else."""

CONDITIONS = _set("if unless whether until provided assuming except when whenever")
