"""Whether text is English, judged by its commonest words."""

import re

_ENGLISH = """the and that with this from they have were which their there been would what when will she his it its but
not you are has who our your about after than then them these those into could should more said"""
_SHARED = "a an as at be by do for had he her i if in is me my no of on or so to up was we"
_FOREIGN = """der das und ist nicht ein eine mit sich auf dem zu von ich sie es wir sind im auch wird
le la les des du est et une dans que qui pas pour sur il elle nous au ce sont avec
el los las una por con para se y del muy está su lo al
di che è non gli della sono per anche
não uma os em é com foi ao
de het een en van niet zijn op dat voor ook hij
och att är på som inte ett og er ikke til av af jeg det
się nie jest że w z na je jsou ja ei oli että bir ve bu için yang dan itu ini și este nu az és egy"""
_ENGLISH_WORDS, _SHARED_WORDS, _FOREIGN_WORDS = (frozenset(words.split()) for words in (_ENGLISH, _SHARED, _FOREIGN))
_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[^\W\d_A-Za-z\u00aa-\u024f\u1e00-\u1eff]")
_SAMPLE = 2000
_ENOUGH = 40
"""So many words of English hardly ever lack all of the words that are English alone."""


def is_english(text: str) -> bool | None:
    """None where the text is too short to tell."""
    sample = text[:_SAMPLE].lower()
    words = _WORD.findall(sample)
    if not sample.isascii() and 2 * len(_NOT_LATIN.findall(sample)) > sum(map(len, words)):
        return False
    english, shared, foreign = (
        sum(map(known.__contains__, words)) for known in (_ENGLISH_WORDS, _SHARED_WORDS, _FOREIGN_WORDS)
    )
    if foreign >= 2 and foreign > 2 * english + shared / 2:
        return False
    if not english and (len(words) >= _ENOUGH or _is_much_accented(text[:_SAMPLE])):
        return False
    if english and english + shared >= len(words) / 10:
        return True
    return False if len(words) >= 20 and english + shared < len(words) / 12 else None


def _is_much_accented(text: str) -> bool:
    """Names do not count, nor does a borrowed word or two."""
    common = {word for word in _WORD.findall(text) if word.islower()}
    accented = sum(not word.isascii() for word in common)
    return accented >= 3 and 4 * accented >= len(common)
