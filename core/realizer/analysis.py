"""From a parse to a logical form: function words become features, and passives and questions are undone."""

from dataclasses import replace

from core.analysis.sentence import Sentence, Word
from core.realizer import pronouns
from core.realizer.constituent import Constituent
from core.realizer.form import LogicalForm
from core.realizer.lexemes import as_lexemes
from core.realizer.lexicon import Lexicon
from core.realizer.roles import label_roles
from core.realizer.verb_group import is_auxiliary, is_finite, lemma_of, verb_features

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
_RELATIVE_PRONOUNS = frozenset({"who", "whom", "whose", "which", "that", "where", "when"})
_ADVERBIAL_GAPS = {"when": {"theta": "Time"}, "where": {"theta": "Location"}}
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
    _mark_mood(sentence, root)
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
        _read_clause(node)
    if word.label != "conj":
        _rank_conjuncts(node)
    node = _as_absolute(node)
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
        return _absorb(node, "article", word)
    if word.tag == "POS":
        return _absorb_genitive(node, word)
    if node.category != "VERB":
        return False
    if word.label == "neg" and word.lower in ("not", "n't", "nt") and "negated" not in node.features:
        node.features["negated"] = "yes"
        return _absorb(node, "negation", word)
    if word.label == "aux" and word.lower == "to":
        return _absorb(node, "marker", word)
    if word.label == "mark" and word.lower == "that" and len(sentence.children(node.word, "mark")) == 1:
        return node.word.label != "advcl" and _absorb(node, "marker", word)
    return is_auxiliary(word) and _absorb(node, f"auxiliary {word.index}", word)


def _absorb_genitive(node: Constituent, ending: Word) -> bool:
    """With nothing possessed, as in "at the baker’s", the ending is part of the word."""
    if node.role == "possessor":
        return _absorb(node, "marker", ending)
    node.lemma = node.word.text + ending.text.replace("'", "’")
    node.features.pop("number", None)
    return _absorb(node, "ending", ending)


def _absorb(node: Constituent, kind: str, word: Word) -> bool:
    node.function_words[kind] = word
    node.first, node.last = min(node.first, word.index), max(node.last, word.index)
    return True


def _read_clause(clause: Constituent) -> None:
    auxiliaries = [word for kind, word in clause.function_words.items() if kind.startswith("auxiliary")]
    clause.features |= verb_features(clause.word, auxiliaries)
    if clause.word.tag == "MD":
        clause.features = {**{k: v for k, v in clause.features.items() if k != "form"}, "tense": "present"}
    _restore_tense(clause)
    if "negated" in clause.features:
        clause.features.pop("emphatic", None)
    _make_active(clause)
    if expletive := next((child for child in clause.children if child.word.label == "expl"), None):
        for child in clause.children:
            if child.role == "subject" and child is not expletive:
                child.role = "predicate"
    for child in clause.children:
        if child.role == "recipient" and child.lemma == "to":
            clause.govern(child, "recipient")
    if clause.role in ("relative", "circumstance", "description") and is_finite(clause.features):
        _mark_gap(clause)


def _restore_tense(clause: Constituent) -> None:
    """The tagger mistakes some finite verbs for the infinitive or participle that is spelled the same."""
    stands_alone = clause.role in ("root", "relative") and clause.function_words.keys() <= {"negation"}
    tense = {"infinitive": "present", "participle": "past"}.get(clause.features.get("form", ""))
    if tense and stands_alone and any(child.word.label == "nsubj" for child in clause.children):
        del clause.features["form"]
        clause.features["tense"] = tense


def _make_active(clause: Constituent) -> None:
    promoted = next((child for child in clause.children if child.word.label.endswith("subjpass")), None)
    agent = next((child for child in clause.children if child.word.label == "agent"), None)
    if "voice" not in clause.features and not (agent and clause.features.get("form") == "participle"):
        if promoted:
            promoted.role = "subject"
        return
    promoted = promoted or clause.child("subject")
    has_object = any(child.word.label == "dobj" for child in clause.children)
    clause.features["voice"] = "recipient passive" if has_object else "passive"
    if promoted:
        promoted.role = "recipient" if has_object else "object"
    if agent and agent.lemma == "by":
        clause.govern(agent, "subject")


def _mark_gap(clause: Constituent) -> None:
    """A relative pronoun becomes a gap with no word; a relative clause without a pronoun gets a gap too."""
    opening = [node for node in clause.walk() if node.word.index < clause.word.index]
    pronoun = min(
        (node for node in opening if "wh" in node.features or node.lemma == "that"),
        key=lambda node: node.word.index,
        default=None,
    )
    if pronoun is None or pronoun.word.index > clause.first + 3:
        if clause.role == "relative" and clause.child("subject"):
            _add_gap(clause)
    elif pronoun.lemma in (_RELATIVE_PRONOUNS if clause.role != "circumstance" else {"which"}):
        clause.role = "relative"
        pronoun.function_words["relative"] = pronoun.word
        pronoun.features = {"wh": "relative"} | _ADVERBIAL_GAPS.get(pronoun.lemma, {})
        pronoun.lemma, pronoun.category = "", "PRON"
        pronoun.role = {"determiner": "possessor", "subordinator": "adverb"}.get(pronoun.role, pronoun.role)


def _add_gap(clause: Constituent) -> None:
    stranded = any(node.category == "ADP" and node.role == "adjunct" and not node.children for node in clause.walk())
    if not stranded:
        clause.children.append(
            Constituent(
                word=replace(clause.word, index=clause.first - 1, label="dobj"),
                lemma="",
                category="PRON",
                role="adverb" if clause.child("object") or clause.child("predicate") else "object",
                features={"wh": "relative"},
                first=clause.first,
                last=clause.first,
                function_words={"relative": that} if (that := clause.function_words.pop("marker", None)) else {},
            )
        )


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


def _as_absolute(node: Constituent) -> Constituent:
    """In "with rents rising", the parser takes "with" for a preposition or a conjunction. It is a marker."""
    is_preposition = node.lemma == "with" and node.role == "adjunct" and len(node.children) == 1
    clause = node.children[0] if is_preposition else node
    opener = node if is_preposition else next((c for c in node.children if c.word.label == "mark"), None)
    if opener is None or opener.lemma != "with" or clause.features.get("form") not in ("gerund", "participle"):
        return node
    if not (clause.child("subject") or "voice" in clause.features):
        return node
    clause.role, clause.children = "absolute", [child for child in clause.children if child is not opener]
    _absorb(clause, "marker", opener.word)
    return clause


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


def _mark_mood(sentence: Sentence, root: Constituent) -> None:
    asks = sentence.text.rstrip("\"”’') ").endswith("?")
    if root.category != "VERB":
        if asks:
            root.features["mood"] = "question"
    elif asks:
        root.features["mood"] = "question"
        root.features.pop("emphatic", None)
    elif not root.child("subject") and "voice" not in root.features and _is_bare(root):
        root.features = {k: v for k, v in root.features.items() if k not in ("tense", "form")} | {"mood": "imperative"}


def _is_bare(clause: Constituent) -> bool:
    words = [word.lower for word in clause.function_words.values()]
    return clause.word.tag in ("VB", "VBP") and set(words) <= {"do", "not", "n't"}
