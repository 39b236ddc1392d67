"""Every construction. To add one, write its module and list it here."""

from collections.abc import Callable, Iterable

from core.fusion.constructions import (
    absolute,
    adjective,
    apposition,
    comment_clause,
    conjunction,
    correction,
    example,
    fragment,
    parallel_clauses,
    participle,
    reduced_relative,
    relative_adverb,
    relative_clause,
    semicolon,
    shared_attribution,
    shared_predicate,
    shared_subject,
    shared_verb,
)
from core.fusion.join import Join
from core.fusion.passage import Passage

Construction = Callable[[Passage], Iterable[Join]]

CONSTRUCTIONS: tuple[Construction, ...] = (
    shared_subject.joins,
    shared_verb.joins,
    shared_predicate.joins,
    shared_attribution.joins,
    relative_clause.joins,
    relative_adverb.joins,
    comment_clause.joins,
    apposition.joins,
    reduced_relative.joins,
    participle.joins,
    absolute.joins,
    adjective.joins,
    correction.joins,
    example.joins,
    parallel_clauses.joins,
    conjunction.joins,
    fragment.joins,
    semicolon.joins,
)
