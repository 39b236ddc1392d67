"""From a parse to a logical form: function words become features, and passives and questions are undone."""

from core.analysis.sentence import Sentence, Word
from core.realizer import pronouns
from core.realizer.clauses import as_absolute, mark_mood, read_clause
from core.realizer.constituent import Constituent
from core.realizer.form import LogicalForm
from core.realizer.lexemes import as_lexemes
from core.realizer.lexicon import Lexicon
from core.realizer.roles import label_roles
from core.realizer.verb_group import is_auxiliary, lemma_of

_ROLES = {
    "ROOT": "root",
    **dict.fromkeys(("nsubj", "csubj", "expl"), "subject"),
    **dict.fromkeys(("nsubjpass", "csubjpass", "dobj", "pobj", "pcomp"), "object"),
    **dict.fromkeys(("attr", "acomp", "oprd"), "predicate"),
    **dict.fromkeys(("ccomp", "xcomp"), "complement"),
    **dict.fromkeys(("compound", "nmod"), "classifier"),
    **dict.fromkeys(("advmod", "npadvmod", "neg", "aux", "auxpass"), "adverb"),
    **dict.fromkeys(("prep", "agent"), "adjunct"),
    "dative": "recipient",
    "prt": "particle",
    "poss": "possessor",
    "det": "determiner",
    "predet": "predeterminer",
    "amod": "attribute",
    "nummod": "quantity",
    "quantmod": "degree",
    "advcl": "circumstance",
    "relcl": "relative",
    "acl": "description",
    "appos": "apposition",
    "conj": "conjunct",
    "cc": "connective",
    "mark": "subordinator",
    "preconj": "correlative",
}
_ARTICLES = {"the": "definite", "a": "indefinite", "an": "indefinite"}
_DEGREES = {"JJR": "comparative", "RBR": "comparative", "JJS": "superlative", "RBS": "superlative"}
_ENCLOSING = {'"': '"', "'": "'", "(": ")", "[": "]"}
SEPARATORS = {",": ",", ";": ";", ":": ":", "–": "–", "—": "–", "--": "–", "-": "–"}


def logical_form(sentence: Sentence, lexicon: Lexicon, *, british: bool = False) -> LogicalForm:
    """What the sentence says, without its word order and the function words that are the realizer's to choose."""
    root = analyse(as_lexemes(sentence), lexicon)
    if british:
        root.features["spelling"] = "british"
    if "—" in sentence.text:
        root.features["dash"] = " — " if " — " in sentence.text else "—"
    return root.form()


def analyse(sentence: Sentence, lexicon: Lexicon) -> Constituent:
    """The constituents of a sentence that has been through `as_lexemes`."""
    root = _constituent(sentence, sentence.root)
    mark_mood(sentence, root)
    label_roles(root, lexicon)
    return root


def separator_at(sentence: Sentence, index: int) -> str:
    return SEPARATORS.get(sentence[index].text, "") if 0 <= index < len(sentence) else ""


def _constituent(sentence: Sentence, word: Word) -> Constituent:
    node = _lexical(word)
    for dependent in _dependents(sentence, word):
        if _is_mark(dependent):
            if dependent.tag == "POS":
                _absorb_genitive(node, dependent)
        elif not _absorbed(sentence, node, dependent):
            node.children.append(_constituent(sentence, dependent))
    node.first = min([node.first, *(child.first for child in node.children)])
    node.last = max([node.last, *(child.last for child in node.children)])
    if node.category == "VERB":
        read_clause(node)
    if word.label != "conj":
        _rank_conjuncts(node)
    node = as_absolute(node)
    _mark_enclosure(sentence, node)
    for child in node.children:
        if child.role in ("relative", "description", "apposition") and separator_at(sentence, child.first - 1):
            child.features["restrictive"] = "no"
    return node


def _is_mark(word: Word) -> bool:
    return not any(character.isalnum() or character in "&%$£€+=" for character in word.text)


def _dependents(sentence: Sentence, word: Word) -> list[Word]:
    """Its children, and those of the children that will not be nodes."""
    found = []
    for child in sentence.children(word):
        found.append(child)
        if _is_mark(child):
            found += _dependents(sentence, child)
    return found


def _lexical(word: Word) -> Constituent:
    category = "VERB" if word.tag.startswith("VB") or word.tag == "MD" else word.pos
    category = "X" if category == "AUX" else category
    lemma, features = word.text, {}
    if category == "VERB":
        lemma = lemma_of(word)
    elif category == "PRON" and word.lower in pronouns.LEMMAS and word.text != "US":
        lemma = pronouns.LEMMAS[word.lower]
    elif word.tag in ("NNS", "NNPS"):
        inflected = word.tag == "NNS" and word.lemma.lower() != word.lower
        lemma = word.lemma if inflected else word.text
        features["number"] = "plural" if inflected else "collective"
    elif word.tag in _DEGREES and word.lemma.lower() != word.lower:
        lemma, features["degree"] = word.lemma, _DEGREES[word.tag]
    if word.tag in ("WP", "WP$", "WDT", "WRB"):
        features["wh"] = "interrogative"
    return Constituent(
        word=word,
        lemma=_cased(lemma, word),
        category=category,
        role=_ROLES.get(word.label, "aside"),
        features=features,
        first=word.index,
        last=word.index,
    )


def _cased(lemma: str, word: Word) -> str:
    """A capital that belongs to the word stays; one that only starts the sentence goes."""
    if lemma == "I" or word.pos == "PROPN":
        return lemma
    if word.text[1:] != word.text[1:].lower():
        return word.text[: len(lemma)] if word.lower.startswith(lemma.lower()) else lemma
    starts_sentence = word.span.start <= 1
    keeps_capital = word.text[0].isupper() and not starts_sentence and word.pos in ("NOUN", "ADJ")
    return lemma.capitalize() if keeps_capital else lemma.lower()


def _absorbed(sentence: Sentence, node: Constituent, word: Word) -> bool:
    """Take a function word into `node`, if that is what `word` is."""
    if sentence.children(word) and not all(child.is_punctuation for child in sentence.children(word)):
        return False
    if word.label == "det" and word.lower in _ARTICLES and "definiteness" not in node.features:
        node.features["definiteness"] = _ARTICLES[word.lower]
        return node.absorb("article", word)
    if word.tag == "POS":
        return _absorb_genitive(node, word)
    if node.category != "VERB":
        return False
    if word.label == "neg" and word.lower in ("not", "n't", "nt") and "negated" not in node.features:
        node.features["negated"] = "yes"
        return node.absorb("negation", word)
    if word.label == "aux" and word.lower == "to":
        return node.absorb("marker", word)
    if word.label == "mark" and word.lower == "that" and len(sentence.children(node.word, "mark")) == 1:
        return node.word.label != "advcl" and node.absorb("marker", word)
    return is_auxiliary(word) and node.absorb(f"auxiliary {word.index}", word)


def _absorb_genitive(node: Constituent, ending: Word) -> bool:
    """With nothing possessed, as in "at the baker’s", the ending is part of the word."""
    if node.role == "possessor":
        return node.absorb("marker", ending)
    node.lemma = node.word.text + ending.text.replace("'", "’")
    node.features.pop("number", None)
    return node.absorb("ending", ending)


def _rank_conjuncts(head: Constituent) -> None:
    """Hang the parser's chain of conjuncts on the first, each with its rank and the coordinator before it."""
    conjuncts: list[Constituent] = []
    holders = [head]
    for holder in holders:
        found = [child for child in holder.children if child.role == "conjunct"]
        conjuncts += found
        holders += found
    conjuncts.sort(key=lambda conjunct: conjunct.word.index)
    for holder in holders:
        holder.children = [child for child in holder.children if child.role != "conjunct"]
    for holder in holders:
        for coordinator in [c for c in holder.children if c.role == "connective" and not c.children]:
            following = next((each for each in conjuncts if each.word.index > coordinator.word.index), None)
            leads = coordinator.word.index < holder.word.index and holder is not following
            if following and not leads and "coordinator" not in following.features:
                following.features["coordinator"] = coordinator.lemma
                following.first = min(following.first, coordinator.first)
                holder.children.remove(coordinator)
    for rank, conjunct in enumerate(conjuncts, 2):
        conjunct.features["rank"] = str(rank)
    head.children += conjuncts


def _mark_enclosure(sentence: Sentence, node: Constituent) -> None:
    if node.first > 0 and (closer := _ENCLOSING.get(sentence[node.first - 1].text)):
        opening = sentence[node.first - 1]
        closing = next((word for word in sentence.words[node.last + 1 : node.last + 3] if word.text == closer), None)
        if (
            closing
            and opening.head == node.word.index
            and sentence[closing.index - 1].text
            in (
                sentence[node.last].text,
                *",.?!",
            )
        ):
            node.features["marks"] = opening.span.of(sentence.text) + closing.span.of(sentence.text)
            node.first, node.last = opening.index, closing.index
