"""Every guard rule. To add one, write its module and list it here.

Rules about the join run before the program, which then never spends a solve on a join that cannot be offered.
`fit_to_fuse` runs before the parser, and `reparse`, which costs a parse, only on candidates about to be shown.
"""

from core.fusion.draft import Draft
from core.fusion.guard import (
    agreement,
    attachment,
    causes,
    facts,
    participles,
    quotations,
    references,
    repetition,
    restriction,
    run_ons,
    scope,
    splices,
)
from core.fusion.join import Join
from core.fusion.passage import Passage

_JOIN_RULES = (
    scope.objection,
    restriction.objection,
    attachment.objection,
    participles.objection,
    agreement.objection,
    splices.objection,
    references.objection,
    repetition.objection,
    run_ons.objection,
)
_SENTENCE_RULES = (facts.objection, quotations.objection, causes.objection)


def objection_to_join(passage: Passage, join: Join) -> str | None:
    return next(filter(None, (rule(passage, join) for rule in _JOIN_RULES)), None)


def objection_to_sentence(draft: Draft) -> str | None:
    return next(filter(None, (rule(draft) for rule in _SENTENCE_RULES)), None)
