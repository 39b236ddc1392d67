"""Sentence boundaries, by rule, so that finding them needs no parser."""

import re
from collections.abc import Iterator

from core.text import NOTE, OBJECT, Span

CAPTION_LABEL = re.compile(r"(?:Figure|Fig\.|Table|Listing|Plate) \d+[a-z]?[.:] ")

_TYPED_NOTE = r" ?\[\^[^\]\s]{1,40}\]| ?\[(?:\d[\d,–\- ]{0,20}|[a-z]|note \d+|[a-z ]{1,20} needed)\]"
_NOTES = rf"(?:[{NOTE}{OBJECT}¹²³⁰⁴-⁹†‡]| {NOTE}(?!\w)|{_TYPED_NOTE})"
_ENDING = rf"(?<![.!?…])(?P<stop>[.!?…]++(?: \.(?!\w))*+)(?P<closers>[\"'”’»)\]]*+){_NOTES}*+"
_GAP = r"\s\u200d\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff"
"""What may stand between sentences and belong to neither: space and emoji."""
_LINE = re.compile(rf"[^{_GAP}](?:[^\n]*[^{_GAP}])?")
_CANDIDATE = re.compile(rf"{_ENDING}(?=[{_GAP}])")
_FINISHED = re.compile(rf"{_ENDING}$")
_NEXT = re.compile(rf"[{_GAP}{NOTE}]+(?P<openers>(?:[\"'“‘«(\[¿¡]|[-–—] ?)*+)(?P<word>[\w$£€#@&]+|\S)(?P<dot>\.?)")
_LAST_WORD = re.compile(r"[\w.&’'-]*$")
_LETTERS_AND_DOTS = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]")

_TITLES = """Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Rev Revd Fr Hon Pres Gov Sen Rep Gen Col Maj Capt Lt Sgt Cpl
Pvt Adm Cmdr Brig Supt Insp Det Amb Atty Mt Ft Sta Ste cf Cf vs v viz e.g i.e E.g I.e approx ca esp incl"""
_BEFORE_NUMBERS = """no nos fig figs eq eqs vol vols p pp ch chap sec sect art para tab op ver rev c b d r fl est
jan feb mar apr jun jul aug sep sept oct nov dec tel ext pop max min ref"""
_ABBREVIATIONS = """etc al St Jr Sr Inc Ltd Co Corp Bros Ave Blvd Rd Dept Univ Assn Esq Ph.D ed eds Ed Eds trans ft lb
lbs oz sq Jan Feb Aug Sept Oct Nov Dec Ala Ariz Calif Colo Conn Fla Ga Kan Ky Md Mich Minn Neb Nev Okla Ore Pa Tenn Va
Vt Wis Wyo Mon Tue Tues Thu Thurs Fri"""
_OPENERS = """A About According After Afterwards Again All Also Although Among An And Another Any As At Because Before
Both But By Despite Do During Each Even Every Everyone Few Finally For From Furthermore He Her Here His How However I
If In Indeed Instead It Its Later Like Many Meanwhile More Moreover Most Much My Neither Nevertheless No Nobody None
Not Nothing Now On Once One Only Other Others Our Over Several She Since So Some Still Such That The Their Then There
Therefore These They This Those Though Through Thus To Today Two Under Unlike Until We What When Where Whether Which
While Who Why With Without Yet You Your"""
_NEVER_LAST, _NUMBERED, _MAYBE_LAST, _USUALLY_FIRST = (
    frozenset(words.split()) for words in (_TITLES, _BEFORE_NUMBERS, _ABBREVIATIONS, _OPENERS)
)

_SPEAKING = """(?:ask|answer|add|call|demand|exclaim|inquir|enquir|shout|scream|yell|whisper|mutter|murmur|wonder|snapp
|laugh|gasp|sigh|jok|insist|continu|explain|respond|retort|protest|plead|roar|recall|declar|warn)(?:ed|e?s)
|sa(?:id|ys)|(?:cr|repl|quer)ie[ds]|wr(?:ote|ites)|told|tells|thought"""
_SPEECH_TAG = re.compile(
    rf"\s+(?:(?:The|An?|His|Her|My|One)(?:\ [\w’'-]+){{1,3}}|(?!(?:He|She|They|We|It)\b)(?:[A-Z][\w.’'-]*\ ?){{1,4}}?)"
    rf"\ (?:{_SPEAKING})\b(?!\ that\b|[,:]\ [\"“‘'])",
    re.VERBOSE,
)


def split_sentences(text: str) -> list[Span]:
    """The sentences of a paragraph, each with its closing quotes and note marks. A newline always ends one."""
    spans = []
    for line in _LINE.finditer(text):
        start = 0
        for end, following in _boundaries(line[0]):
            spans.append(Span(start, end).shifted(line.start()))
            start = following
        spans.append(Span(start, len(line[0])).shifted(line.start()))
    return spans


def is_finished(sentence: str) -> bool:
    """Whether it ends as a sentence does, and a title or a byline does not."""
    return bool(_FINISHED.search(sentence[-200:]))


def _boundaries(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    label = CAPTION_LABEL.match(text)
    for ending in _CANDIDATE.finditer(text, label.end() if label else 0):
        following = _NEXT.match(text, ending.end())
        before = text[max(start, ending.start() - 120) : ending.start()]
        if following and _ends_sentence(before, ending, following):
            start = following.start("openers")
            yield ending.end(), start


def _ends_sentence(before: str, ending: re.Match[str], following: re.Match[str]) -> bool:
    stop, word = ending["stop"], following["word"]
    if not _can_begin(word) or not any(character.isalpha() or character == OBJECT for character in before):
        return False
    if stop != ".":
        return _ends_with_feeling(before, ending, following)
    if ending.end() > ending.end("stop") and not _in_brackets(before, ending):
        return True
    return not _is_abbreviation(before, following) and not _inside_short_brackets(before, following)


def _can_begin(word: str) -> bool:
    """A small letter begins a sentence only in names such as "eBay"."""
    return (word[0].isalnum() and not word.islower()) or word[0] in f"$£€#@{OBJECT}"


def _ends_with_feeling(before: str, ending: re.Match[str], following: re.Match[str]) -> bool:
    """A question mark, an exclamation mark or an ellipsis."""
    if _in_brackets(before, ending) or _inside_short_brackets(before, following):
        return False
    if ending["closers"]:
        return not _SPEECH_TAG.match(ending.string, ending.end())
    if ending["stop"][-1] in "!?":
        in_name = before.endswith("Yahoo") or following["openers"] == "("
        return not in_name or following["word"] in _USUALLY_FIRST
    return following["word"] in _USUALLY_FIRST - {"I"} or ending["stop"].count(".") in (2, 4)


def _in_brackets(before: str, ending: re.Match[str]) -> bool:
    """Whether the stop ends an aside that began in the middle of the sentence, as in "the cost (so high!) Ann paid"."""
    return ending["closers"].endswith((")", "]")) and bool(re.search(r"\w,? [(\[][^()\[\]]*$", before))


def _inside_short_brackets(before: str, following: re.Match[str]) -> bool:
    opened = re.search(r"\w,? \([^()]{0,60}$", before)
    return bool(opened and re.match(r"[^()]{0,60}[^.!?()]\)", following.string[following.start() :][:70]))


def _is_abbreviation(before: str, following: re.Match[str]) -> bool:
    last = _LAST_WORD.findall(before[-30:])[0].rpartition("-")[2].lstrip("’'")
    word = following["word"]
    if last in _NEVER_LAST:
        return True
    if last.lower() in _NUMBERED and (word[0].isdigit() or re.fullmatch(r"[IVX]{2,}|[A-Z]\d+", word)):
        return True
    is_initial = len(last) == 1 and last.isupper() and not before.endswith(("°" + last, "/" + last))
    if is_initial and re.search(r"\b(?:War|[Vv]itamin|[Pp]lan|[Tt]ype|Appendix|Group|Class|Grade) .$", before):
        return False
    if last in ("etc", "a.m", "p.m") and word[0].isupper():
        return bool(re.fullmatch(r"[A-Z]{2,4}|\w+day|Eastern|Pacific|Central", word)) or following["openers"] == "("
    if is_initial or last in _MAYBE_LAST or _LETTERS_AND_DOTS.fullmatch(last):
        return word not in _USUALLY_FIRST or (len(word) == 1 and bool(following["dot"]))
    return False
