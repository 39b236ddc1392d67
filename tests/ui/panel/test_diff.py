from PySide6.QtGui import QTextDocumentFragment

from core.candidate import Candidate, Copied, Inflected, Inserted
from core.fusion.pair import Pair
from core.text import Span
from ui.panel.diff import diff, diff_html
from ui.theme import LIGHT

SIGNS = {"kept": "{}", "added": "[+{}]", "removed": "[-{}]"}


def candidate(pair, *parts):
    """A part is new text, (sentence, words) to copy, or (sentence, words, new form)."""

    def piece(sentence, words, form=None):
        start = (pair.first, pair.second)[sentence].index(words)
        span = Span(start, start + len(words))
        return Inflected(sentence, span, form) if form else Copied(sentence, span, words)

    pieces = tuple(Inserted(part) if isinstance(part, str) else piece(*part) for part in parts)
    return Candidate(pieces=pieces, construction="test", explanation="")


def spelled(pair, *parts):
    return "".join(SIGNS[segment.change].format(segment.text) for segment in diff(pair, candidate(pair, *parts)))


def test_what_goes_is_shown_where_it_stood():
    pair = Pair("The firm hired Nair.", "She is a judge.")
    shown = spelled(pair, (0, "The firm hired Nair"), ", ", (1, "a judge."))
    assert shown == "The firm hired Nair[-. She is ][+, ]a judge."


def test_an_inflected_word_shows_both_forms():
    pair = Pair("Shares fell.", "They closed low.")
    shown = spelled(pair, (0, "Shares fell"), ", ", (1, "closed", "closing"), (1, " low."))
    assert shown == "Shares fell[-. They ][+, ][-closed][+closing] low."


def test_a_change_of_case_is_marked_without_repeating_the_word():
    pair = Pair("It rained.", "The river rose.")
    shown = spelled(pair, (0, "It rained"), " and ", (1, "The", "the"), (1, " river rose."))
    assert shown == "It rained[-. ][+ and the] river rose."


def test_moved_words_are_not_shown_as_removed():
    pair = Pair("Nair spoke.", "She is a judge.")
    shown = spelled(pair, (0, "Nair"), ", ", (1, "a judge"), ",", (0, " spoke"), ".")
    assert "[-a judge" not in shown
    assert shown.startswith("Nair[+, ]a judge")
    assert "She is" in shown


def test_markup_in_the_article_stays_text(qapp):
    pair = Pair("Type <b>x</b>.", "It is bold.")
    fused = candidate(pair, (0, "Type <b>x</b>"), ", which", (1, " is bold."))
    shown = QTextDocumentFragment.fromHtml(diff_html(diff(pair, fused), LIGHT)).toPlainText()
    assert shown.startswith("Type <b>x</b>")


def test_changes_can_be_told_apart_without_colour():
    pair = Pair("The hut is small.", "It is warm.")
    html = diff_html(diff(pair, candidate(pair, (0, "The hut is small"), " and ", (1, "warm."))), LIGHT)
    assert 'line-through">. It is<' in html
    assert 'underline">and<' in html
