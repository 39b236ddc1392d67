"""Tells the "it" that names nothing from the one that refers."""

from core.analysis.sentence import Sentence, Word

_WEATHER_VERBS = frozenset("rain snow hail drizzle sleet thunder".split())
_WEATHER = frozenset(
    "sunny rainy windy cloudy foggy snowy stormy frosty overcast humid midnight noon dawn dusk morning evening night "
    "o'clock time daylight".split()
)
_SEEMING = frozenset("seem appear turn happen follow emerge transpire look sound feel occur matter remain".split())
_COSTING = frozenset("take cost help pay hurt make feel surprise fall".split())
_LINKING = frozenset("be become seem appear remain prove get look feel sound".split())
_JUDGING = frozenset("make find think consider deem believe feel".split())
_REPORTING = frozenset(
    "say believe think expect hope estimate report know understand announce reveal claim allege suggest assume agree "
    "decide fear rumour rumor note argue find discover confirm determine recommend predict propose speculate show "
    "accept acknowledge conclude state learn presume suppose recognize recognise realize realise rule feel".split()
)
_RAISING = frozenset(
    "able unable likely unlikely due set ready about willing unwilling eager keen certain sure bound supposed free "
    "available first last second only slow quick".split()
)
_CLAUSE_OPENERS = frozenset("that whether if how why what when where who which".split())


def is_empty_it(sentence: Sentence, word: Word) -> bool:
    """True in "it is raining", "it is hard to say", "it is thought that", "it was Ada who" and "made it clear that"."""
    head = sentence.parent(word)
    if word.lower != "it" or head is None:
        return False
    if word.label == "dobj":
        return head.lemma in _JUDGING and any(w.index > word.index for w in sentence.children(head, "ccomp", "oprd"))
    if word.label not in ("nsubj", "nsubjpass"):
        return False
    if head.pos in ("ADJ", "NOUN"):
        return _postpones_clause(sentence, head, head)
    if head.lemma in ("begin", "start", "stop", "continue", "go", "seem", "appear"):
        head = sentence.child(head, "xcomp") or head
    if word.label == "nsubjpass":
        return head.lemma in _REPORTING and _has_finite_clause(sentence, head)
    return _is_impersonal(sentence, head)


def _is_impersonal(sentence: Sentence, verb: Word) -> bool:
    if verb.lemma in _WEATHER_VERBS:
        return True
    if verb.lemma == "come" and any(child.lower == "when" for child in sentence.children(verb)):
        return any(child.lower == "to" for child in sentence.children(verb, "prep"))
    if verb.lemma in _SEEMING and _has_finite_clause(sentence, verb):
        return True
    predicate = sentence.child(verb, "acomp", "attr", "oprd")
    if verb.lemma in _LINKING and predicate:
        ambient = predicate.lower in _WEATHER and not sentence.child(predicate, "det", "poss")
        return ambient or _postpones_clause(sentence, verb, predicate) or _is_cleft(sentence, verb, predicate)
    if verb.lemma == "be":
        return _has_finite_clause(sentence, verb)
    cost = sentence.child(verb, "dobj", "npadvmod")
    if verb.lemma in _COSTING and cost and cost.lower not in ("place", "part", "over"):
        spent = verb.lemma in ("take", "cost") or cost.lower == "sense"
        return spent and (_has_infinitive(sentence, verb) or _has_infinitive(sentence, cost))
    return False


def _postpones_clause(sentence: Sentence, verb: Word, predicate: Word) -> bool:
    if _has_finite_clause(sentence, verb) or _has_finite_clause(sentence, predicate):
        return True
    if predicate.lower == "worth":
        return any(word.tag == "VBG" for word in sentence.words[predicate.index : predicate.index + 3])
    if predicate.lower in _RAISING:
        return False
    if predicate.pos != "ADJ":
        return _has_infinitive(sentence, verb, labels=("xcomp", "ccomp"))
    return _has_infinitive(sentence, verb) or _has_infinitive(sentence, predicate)


def _is_cleft(sentence: Sentence, verb: Word, predicate: Word) -> bool:
    clause = sentence.child(predicate, "relcl") or sentence.child(verb, "relcl", "ccomp")
    if clause is None or clause.index < verb.index:
        return False
    opening = sentence.subtree(clause)[0]
    focused = predicate.pos in ("PROPN", "PRON") and not sentence.child(predicate, "det")
    return sentence[opening.index - 1].text != "," and (opening.lower == "who" or (opening.lower == "that" and focused))


def _has_finite_clause(sentence: Sentence, head: Word) -> bool:
    for clause in sentence.children(head, "ccomp", "advcl"):
        opening = sentence.subtree(clause)[0]
        if clause.index < head.index or clause.pos not in ("VERB", "AUX"):
            continue
        if clause.label == "ccomp" and (
            opening.lower in _CLAUSE_OPENERS or sentence.child(clause, "nsubj", "nsubjpass", "expl")
        ):
            return True
        if opening.lower in ("that", "whether") or (head.lemma in _SEEMING and opening.lower in ("as", "like")):
            return True
    return False


def _has_infinitive(
    sentence: Sentence, head: Word, *, labels: tuple[str, ...] = ("xcomp", "ccomp", "advcl", "relcl")
) -> bool:
    return any(
        clause.index > head.index and any(aux.tag == "TO" for aux in sentence.children(clause, "aux"))
        for clause in sentence.children(head, *labels)
    )
