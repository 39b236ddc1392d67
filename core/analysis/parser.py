"""spaCy behind the `Sentence` type. This is the only module that imports it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

import spacy
from spacy.tokens import Doc

from core.analysis.sentence import NO_HEAD, Sentence, Word
from core.analysis.tree_repair import repaired_heads
from core.text import NOTE_MARK, OBJECT, Span

_PLAIN = {"“": '"', "”": '"', "‘": "'", "’": "'", OBJECT: "Item"}
_STOP_AFTER_A_LETTER = re.compile(r"""(?:(?<=(?<![A-Za-z.])[A-Za-z])|(?<=[a-z][A-Z]))\.(?=["')]*$)""")
"""The tokenizer would take the end of "-15C.", "PhD." or "plan B." for an initial."""
_INVISIBLE = frozenset("\u00ad\u200b\u2060\ufeff")


class Parser:
    def __init__(self, model: Path | str) -> None:
        """Load a spaCy pipeline from its folder, or by the name of its installed package."""
        self._nlp = spacy.load(model)

    def parse(self, text: str) -> Sentence:
        return next(self.parse_all([text]))

    def parse_all(self, texts: Iterable[str], *, entities: bool = True) -> Iterator[Sentence]:
        """Parse each text as exactly one sentence. Leaving out entities nearly halves the time."""
        prepared = (self._prepare(text) for text in texts)
        skipped = [] if entities else ["ner"]
        for doc, (text, origins) in self._nlp.pipe(prepared, as_tuples=True, batch_size=64, disable=skipped):
            yield _sentence(doc, text, origins)

    def _prepare(self, text: str) -> tuple[Doc, tuple[str, list[Span]]]:
        plain, origins = _plain(text)
        doc = self._nlp.make_doc(plain)
        for token in doc:
            token.is_sent_start = token.i == 0
        return doc, (text, origins)


def _plain(text: str) -> tuple[str, list[Span]]:
    """Text as the parser was trained on it, and where in `text` each of its characters came from."""
    hidden = {index for mark in NOTE_MARK.finditer(text) for index in range(*mark.span())}
    characters: list[str] = []
    origins: list[Span] = []
    for index, character in enumerate(text):
        if index in hidden or character in _INVISIBLE:
            continue
        if characters and unicodedata.combining(character):
            characters[-1] = unicodedata.normalize("NFC", characters[-1] + character)[0]
            origins[-1] = Span(origins[-1].start, index + 1)
        elif not character.isspace() or (characters and characters[-1] != " "):
            replacement = " " if character.isspace() else _PLAIN.get(character, character)
            characters.extend(replacement)
            origins.extend([Span(index, index + 1)] * len(replacement))
    plain = "".join(characters).rstrip()
    if stop := _STOP_AFTER_A_LETTER.search(plain):
        origins.insert(stop.start(), origins[stop.start()])
        plain = f"{plain[: stop.start()]} {plain[stop.start() :]}"
    return plain, origins


def _sentence(doc: Doc, text: str, origins: list[Span]) -> Sentence:
    parsed = [NO_HEAD if token.head.i == token.i else token.head.i for token in doc]
    leaves = {token.i for token in doc if token.dep_ in ("punct", "aux", "auxpass")}
    heads = repaired_heads([token.text for token in doc], parsed, leaves)
    words = (
        Word(
            index=token.i,
            text=token.text,
            lemma=token.lemma_,
            tag=token.tag_,
            pos=token.pos_,
            label="dep" if token.dep_ == "ROOT" and head != NO_HEAD else token.dep_,
            head=head,
            span=Span(origins[token.idx].start, origins[token.idx + len(token) - 1].end),
            entity=token.ent_type_,
        )
        for token, head in zip(doc, heads, strict=True)
    )
    return Sentence(text, tuple(words))
