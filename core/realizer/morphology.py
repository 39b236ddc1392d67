"""Word forms: inflection, "a" or "an", and which spelling an article uses."""

import gzip
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

_COLUMNS = {
    "NNS": ("noun", 0),
    "NNPS": ("noun", 0),
    "VBD": ("verb", 0),
    "VBN": ("verb", 1),
    "VBG": ("verb", 2),
    "VBZ": ("verb", 3),
    "JJR": ("adj", 0),
    "JJS": ("adj", 1),
    "RBR": ("adv", 0),
    "RBS": ("adv", 1),
}
_ENDINGS = {"VBD": "ed", "VBN": "ed", "VBG": "ing", "JJR": "er", "RBR": "er", "JJS": "est", "RBS": "est"}

# Where the table's first choice is rare in modern prose. The columns are the table's own.
_PREFERRED = """
be,verb,was,been,being,is bear,verb,bore,born,bearing,bears bid,verb,bid,bid,bidding,bids
broadcast,verb,broadcast,broadcast,broadcasting,broadcasts forecast,verb,forecast,forecast,forecasting,forecasts
program,verb,programmed,programmed,programming,programs quit,verb,quit,quit,quitting,quits
wake,verb,woke,woken,waking,wakes focus,verb,focused,focused,focusing,focuses bet,verb,bet,bet,betting,bets
stay,verb,stayed,stayed,staying,stays relay,verb,relayed,relayed,relaying,relays redo,verb,redid,redone,redoing,redoes
bless,verb,blessed,blessed,blessing,blesses blend,verb,blended,blended,blending,blends fit,verb,fitted,,fitting,fits
age,verb,aged,aged,aging/ageing,ages person,noun,people
mimic,verb,mimicked,,mimicking,mimics specie,noun,species superhero,noun,superheroes
far,adj,further,furthest little,adj,less,least little,adv,less,least well,adv,better,best well,adj,better,best
many,adj,more,most much,adj,more,most much,adv,more,most badly,adv,worse,worst
"""
_UNCHANGED_IN_THE_PLURAL = frozenset(
    "aircraft bison cattle cod craft data deer fish moose offspring percent personnel police salmon series sheep "
    "spacecraft species staff swine trout yen yuan".split()
)
_BRITISH_T = frozenset({"burn", "dream", "lean", "leap", "learn", "smell", "spell", "spill", "spoil"})

_BRITISH = re.compile(
    r"\b(?:(?:col|fav|flav|harb|hon|hum|lab|neighb|behavi|rum|arm|vap|endeav)our\w*|\w*(?:cent|met|theat|fib|lit)res?"
    r"|\w*(?:organ|real|recogn|critic|apolog|emphas|special|author|civil|global|minim|priorit)is(?:e[ds]?|ing|ations?)"
    r"|(?:trave|cance|labe|mode|fue|signa|tota)ll(?:ed|ing|ers?)|(?:def|off|lic)ences?|programmes?|analys(?:ed?|ing)"
    r"|grey|whilst|learnt|tyres?|aluminium|jewellery|sceptic\w*|ageing|maths)\b",
    re.IGNORECASE,
)
_AMERICAN = re.compile(
    r"\b(?:(?:col|fav|flav|harb|hon|hum|lab|neighb|behavi|rum|arm|vap|endeav)or(?:s|ed|ing|ites?|hoods?|ful|able)?"
    r"|(?:cent|kilomet|theat|fib|lit)ers?|(?:trave|cance|labe|mode|fue|signa|tota)l(?:ed|ing|ers?)"
    r"|(?:def|off)enses?|analyz\w+|gray|gotten|aluminum|jewelry|skeptic\w*|math)\b",
    re.IGNORECASE,
)
_IZE = re.compile(r"\w{3}iz(?:e[ds]?|ing|ations?)\b")

_SILENT_H = re.compile(r"h(?:eir|onest|ono|our(?!i)|ors d)")
_SOUNDED_AS_CONSONANT = re.compile(
    r"e[uw]|onc?e\b|one(?:self|ness|time)|oui|u[bcfgklrstv][aeiou]|ukr|unanim|unes"
    r"|uni(?!de|m[abeimp]|n[^ae]|nau|ro|ss)"
)
_SPELLED_OUT = re.compile(r"[A-Z]{1,3}|[^AEIOUY]+|[AEIOU][^AEIOU]{3}|(?!S[CHKLMNPTW]|[FT][LR])[^AEIOUY]{2}.*")
_LETTERS_WITH_VOWEL_NAMES = "AEFHILMNORSX"
_SAID_AS_WORDS = frozenset({"SIM", "RAM", "ROM", "LAN", "SAM", "MAN", "NEW", "RED", "HOT", "ONE", "FOX", "SUN"})


def inflect(lemma: str, tag: str, *, british: bool = False) -> str:
    """The form of `lemma` for a Penn Treebank tag. Tags that name no inflection give the lemma back."""
    if lemma == "be" and tag == "VBP":
        return "are"
    if tag not in _COLUMNS or not lemma:
        return lemma
    if lemma.isupper() and len(lemma) > 1:
        return lemma + _ENDINGS.get(tag, "s")
    word = lemma.lower()
    if tag == "NNS" and word in _UNCHANGED_IN_THE_PLURAL:
        return lemma
    forms = _listed(word, tag)
    if not forms and (start := _last_part(word, tag)):
        return lemma[:start] + inflect(lemma[start:], tag, british=british)
    form = _in_dialect(word, tag, forms or [_regular(word, tag)], british=british)
    if form.startswith(word):
        return lemma + form[len(word) :]
    return form.capitalize() if lemma[0].isupper() else form


def indefinite_article(next_word: str) -> str:
    """Gives "a" or "an", by the sound that `next_word` starts with."""
    letters = unicodedata.normalize("NFKD", next_word)
    start = re.search(r"\d[\d,]*|[A-Z]+(?![a-z])|[A-Z]+(?=s\b)|[A-Za-z]+", letters)
    return "an" if start and _starts_with_vowel(start.group()) else "a"


def is_british(text: str) -> bool:
    """Whether British spellings outnumber American ones. "-ize" counts for little, as Oxford uses it too."""
    return len(_BRITISH.findall(text)) > len(_AMERICAN.findall(text)) + len(_IZE.findall(text)) / 2


def _starts_with_vowel(word: str) -> bool:
    if word[0].isdigit():
        digits = word.replace(",", "")
        said_in_pairs = len(digits) == 4 and "," not in word.rstrip(",")
        return digits[0] == "8" or (digits[:2] in ("11", "18") and (len(digits) % 3 == 2 or said_in_pairs))
    if len(word) == 1 or (word.isupper() and word not in _SAID_AS_WORDS and _SPELLED_OUT.fullmatch(word)):
        return word[0].upper() in _LETTERS_WITH_VOWEL_NAMES
    word = word.lower()
    return bool(_SILENT_H.match(word)) or (word[0] in "aeiou" and not _SOUNDED_AS_CONSONANT.match(word))


def _listed(word: str, tag: str) -> list[str]:
    part, column = _COLUMNS[tag]
    row = _table().get((word, part))
    if row is None:
        return []
    cells = row.split(",")
    cell = cells[column] or (cells[0] if tag == "VBN" else "")
    return [form for form in cell.split("/") if form and (form != word or part != "noun")]


def _last_part(word: str, tag: str) -> int:
    """Where the part of a compound that inflects starts, as in "co-write", "outsell" and "sideman"; or 0."""
    if (gap := max(word.rfind(mark, 0, -1) for mark in "- ")) > 0:
        return gap + 1
    if tag == "NNS":
        return len(word) - 3 if re.fullmatch(r"[a-z]{4,}(?:wo)?man", word) else 0
    prefix = re.match(r"(?:out|over|under|mis|re|un)(?=...)", word)
    return prefix.end() if prefix and tag.startswith("VB") and _listed(word[prefix.end() :], tag) else 0


def _in_dialect(word: str, tag: str, forms: list[str], *, british: bool) -> str:
    if tag in ("VBD", "VBN") and word in _BRITISH_T:
        return next((form for form in forms if british and form.endswith("t")), word + "ed")
    if tag in ("VBD", "VBN", "VBG") and re.search(r"(?:[^aeiou][aeiou]|[iu][ae])l$", word) and word != "parallel":
        single, double = word + _ENDINGS[tag], word + "l" + _ENDINGS[tag]
        if british and forms[0] == single:
            return double
        if not british and _listed(word, "VBD")[:1] == [word + "ed"]:
            return single
    return "ageing" if british and "ageing" in forms else forms[0]


def _regular(word: str, tag: str) -> str:
    ending = _ENDINGS.get(tag, "s")
    if re.search(r"[^aeiou]y$", word) and ending != "ing" and tag != "NNPS":
        return word[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return word + ("es" if re.search(r"(?:[sxz]|[cs]h)$", word) else "s")
    if word.endswith("e") and not (ending == "ing" and word.endswith(("ee", "oe", "ye"))):
        return word[:-1] + ending
    if word.endswith("ic"):
        return word + "k" + ending
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", word):
        return word + word[-1] + ending
    return word + ending


@cache
def _table() -> Mapping[tuple[str, str], str]:
    """LemmInflect's table, read as a file because importing that package imports spaCy."""
    path = Path(str(distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")))
    lines = gzip.decompress(path.read_bytes()).decode().splitlines() + _PREFERRED.split()
    return {(lemma, part): forms for lemma, part, forms in (line.split(",", 2) for line in lines)}
