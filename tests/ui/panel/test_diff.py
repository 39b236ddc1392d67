from PySide6.QtGui import QTextDocumentFragment

from core.candidate import Candidate, Copied, Inflected, Inserted
from core.fusion.pair import Pair
from core.text import OBJECT, Span
from ui.panel.diff import abridged, diff, diff_html
from ui.theme import LIGHT

SIGNS = {"kept": "{}", "added": "[+{}]", "removed": "[-{}]", "moved": "[~{}]"}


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


def test_moved_words_are_shown_once_where_they_land():
    pair = Pair("We took the boat home.", "It is old.")
    shown = spelled(pair, (0, "We took the "), (1, "old"), " ", (0, "boat home."))
    assert shown == "We took the [~old] boat home.[- It is .]"


def test_only_the_far_unchanged_ends_of_a_long_version_are_left_out():
    pair = Pair("One two three four five six seven eight nine ten eleven.", "It is short.")
    segments = abridged(diff(pair, candidate(pair, (0, pair.first[:-1]), " and", (1, " is short."))))
    assert (segments[0].text, segments[-1].text) == ("… six seven eight nine ten eleven", " is short.")


def test_objects_are_spelled_out():
    pair = Pair(f"Run {OBJECT}.", f"It calls {OBJECT}.")
    fused = candidate(pair, (0, f"Run {OBJECT}"), ", which", (1, f" calls {OBJECT}."))
    kept = [segment.text for segment in diff(pair, fused, ["make", "cc"]) if segment.change == "kept"]
    assert kept == ["Run make", " calls cc."]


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
