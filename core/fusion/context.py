"""Facts about a pair and its shared mention that bear on how an editor would join it."""

from collections.abc import Iterator

from core.analysis.agreement import Animacy
from core.analysis.sentence import Word
from core.fusion.clause import Clause
from core.fusion.connectives import connective, shows_contrast
from core.fusion.constructions.anchors import is_indefinite, shared_subject
from core.fusion.guard.run_ons import strung_clauses
from core.fusion.join import Join
from core.fusion.passage import Passage


def pair_cues(passage: Passage) -> Iterator[str]:
    first, second = passage.first.last, passage.second
    for name, clause, side in (("first", first, 0), ("second", second, 1)):
        yield f"{name} length={min(len(passage.words_of(side)) // 7, 5)}"
        yield f"{name} shape={shape(clause)}"
        yield f"{name} verb={clause.head.lemma.lower()}"
        yield f"{name} subject={_noun_kind(passage, clause.subject)}"
        yield f"{name} opener={clause.opener[0].label if clause.opener else 'none'}"
        if clause.conjuncts or passage.first.conjuncts[: 1 - side]:
            yield f"{name} has conjuncts"
        if any(word.label == "relcl" for word in passage.words_of(side)):
            yield f"{name} has a relative clause"
    yield f"tenses={first.tense} {second.tense}"
    yield f"shapes={shape(first)} {shape(second)}"
    yield f"second starts={passage.words_of(1)[0].lower if passage.words_of(1)[0].pos != 'PROPN' else 'name'}"
    yield from (f"second adverb={word.lower}" for word in second.adverbs[:1])
    yield f"shared subject={shared_subject(passage) is not None}"
    last = next(word for word in reversed(passage.words_of(0)) if not word.is_punctuation)
    yield f"first ends={last.entity or last.pos}"
    if any(word.lower == "and" for word in passage.words_of(0)[-8:]):
        yield "first ends in a list"
    yield f"clauses strung={strung_clauses(passage)}"
    if found := connective(passage):
        yield f"connective={found.relation}"
    elif shows_contrast(passage):
        yield "contrast"


def mention_cues(passage: Passage, join: Join) -> Iterator[str]:
    merger = join.mention
    if merger is None:
        return
    noun = passage[merger.first]
    yield f"antecedent={_antecedent_kind(passage, noun)}"
    yield f"antecedent label={noun.label}"
    yield f"mention={merger.basis}"
    yield f"chance={round(merger.probability * 4)}"
    trailing = sum(not word.is_punctuation for word in passage.subtree(noun) if word.index > noun.index)
    yield f"words after the antecedent={min((trailing + 2) // 3, 3)}"


def shape(clause: Clause) -> str:
    if not clause.is_finite:
        return "fragment"
    if clause.tag or clause.report:
        return "report"
    if clause.head.lemma == "be":
        return f"be {clause.predicate.label if clause.predicate else 'other'}"
    return "passive" if clause.is_passive else "with auxiliary" if clause.auxiliaries else "active"


def _noun_kind(passage: Passage, noun: Word | None) -> str:
    if noun is None:
        return "none"
    if noun.pos == "PRON":
        return "he or she" if noun.lower in ("he", "she") else noun.lower
    if noun.pos == "PROPN":
        return "name"
    determiner = passage.child(noun, "det", "poss")
    return "bare" if determiner is None else "possessed" if determiner.label == "poss" else determiner.lower


def _antecedent_kind(passage: Passage, noun: Word) -> str:
    if noun.pos == "PRON":
        return "pronoun"
    if noun.pos == "PROPN":
        return "person name" if passage.agreement(noun).animacy is Animacy.PERSON else "other name"
    return "new noun" if is_indefinite(passage, noun) else "known noun"
