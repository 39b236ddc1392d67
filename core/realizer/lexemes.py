"""Prepares a parse for logical forms: names, numbers and hyphenated words become one word each."""

from dataclasses import replace
from itertools import pairwise

from core.analysis.sentence import NO_HEAD, Sentence, Word
from core.text import Span

_GLUE = frozenset("-/%$£€¥&°")
_BETWEEN_CLAUSES = frozenset({";", ":", "–", "—", "--", "so"})
_CLITICS = frozenset({"not", "n't", "nt", "na", "ta"})


def as_lexemes(sentence: Sentence) -> Sentence:
    runs = [[sentence[0]]]
    for left, right in pairwise(sentence):
        if _glued(left, right) or _in_one_name(left, right) or _in_one_number(left, right):
            runs[-1].append(right)
        else:
            runs.append([right])
    run_of = {word.index: number for number, run in enumerate(runs) for word in run} | {NO_HEAD: NO_HEAD}
    lexemes = (_merged(sentence, run) for run in runs)
    words = [replace(word, index=number, head=run_of[word.head]) for number, word in enumerate(lexemes)]
    return _first_clause_leading(Sentence(sentence.text, tuple(words)))


def _glued(left: Word, right: Word) -> bool:
    if left.span.end != right.span.start or right.lower in _CLITICS or right.tag == "POS":
        return False
    return all(word.text in _GLUE or word.text[0].isalnum() for word in (left, right))


def _in_one_name(left: Word, right: Word) -> bool:
    together = left.head == right.index or (left.head == right.head and right.label == "compound")
    capitals = left.text[0].isupper() and right.text[0].isupper()
    return together and capitals and left.label == "compound" and left.pos == right.pos == "PROPN"


def _in_one_number(left: Word, right: Word) -> bool:
    return left.pos == right.pos == "NUM" and left.head == right.index and left.label in ("compound", "nummod")


def _merged(sentence: Sentence, run: list[Word]) -> Word:
    if len(run) == 1:
        return run[0]
    top = min(reversed(run), key=lambda word: sum(1 for _ in sentence.ancestors(word)))
    start = "".join(a.text + " " * (a.span.end < b.span.start) for a, b in pairwise(run))
    text = start + run[-1].text
    merged = replace(top, text=text, lemma=text, span=Span(run[0].span.start, run[-1].span.end))
    if any(word.pos == "NUM" for word in run) and not any(word.text.isalpha() and word.pos != "NUM" for word in run):
        return replace(merged, pos="NUM", tag="CD")
    if top.pos == "PROPN":
        return merged
    if top is run[-1] and top.label != "amod":
        return replace(merged, lemma=start + top.lemma)
    return replace(merged, pos="ADJ", tag="JJ") if top.label == "amod" else replace(merged, pos="NOUN", tag="NN")


def _first_clause_leading(sentence: Sentence) -> Sentence:
    """The parser hangs a clause before a semicolon, a dash or "so" on the clause after it. Make the two conjuncts."""
    second = sentence.root
    first = next((c for c in sentence.children(second, "ccomp") if c.index < second.index), None)
    if first is None:
        return sentence
    parted = any(word.lower in _BETWEEN_CLAUSES for word in sentence.words[first.index : second.index])
    if not (parted or sentence.child(second, "attr", "acomp")):
        return sentence
    words = list(sentence)
    for child in sentence.children(second):
        if child.index < first.index:
            words[child.index] = replace(child, head=first.index)
    words[first.index] = replace(first, head=NO_HEAD, label="ROOT")
    words[second.index] = replace(second, head=first.index, label="conj")
    return Sentence(sentence.text, tuple(words))
