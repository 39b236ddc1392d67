import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QMainWindow

from core.documents.blocks import Position, Range
from core.documents.formats import read_article
from core.documents.source import Format
from core.text import Span
from ui.commands import Commands
from ui.page.highlights import Layer
from ui.page.looks import shown
from ui.page.page import Page

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def open_page(qtbot):
    window = QMainWindow()
    qtbot.addWidget(window)

    def open_page(text, format=Format.TEXT):
        article, page = read_article(text.encode(), format), Page(Commands(window))
        window.setCentralWidget(page)
        window.resize(700, 400)
        window.show()
        page.show_article(article.blocks, source=format.is_source, spaced=True)
        page.typed.connect(lambda where, text: page.apply(article.replace(where, text)))
        return page, article

    return open_page


def on_screen(page):
    return page.document().toRawText().replace("\u2029", "\n")


def compose(page, *, commit="", preedit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(page, event)


def test_typing_after_an_emoji_lands_where_the_caret_is(open_page, qtbot):
    page, article = open_page("Pears 🍐🍐 here. The cart.")
    page.find("The ")
    page.moveCursor(QTextCursor.MoveOperation.Right)
    qtbot.keyClicks(page, "old ")
    assert article.text == "Pears 🍐🍐 here. The old cart."


def test_a_no_break_space_survives_typing_beside_it(open_page, qtbot):
    page, article = open_page("9\u00a0km")
    page.moveCursor(QTextCursor.MoveOperation.End)
    qtbot.keyClicks(page, " on")
    assert article.text == "9\u00a0km on"


def test_an_input_method_reaches_the_article_only_when_it_commits(open_page):
    page, article = open_page("Tokyo is ")
    page.moveCursor(QTextCursor.MoveOperation.End)
    compose(page, preedit="とう")
    assert not article.modified
    compose(page, commit="東", preedit="きょう")
    assert page.textCursor().block().layout().preeditAreaText() == "きょう"
    compose(page, commit="京")
    assert article.text == on_screen(page) == "Tokyo is 東京"


def test_enter_on_an_empty_line_adds_another(open_page, qtbot):
    page, article = open_page("")
    qtbot.keyClick(page, Qt.Key.Key_Return)
    qtbot.keyClick(page, Qt.Key.Key_Return)
    assert article.text == on_screen(page) == "\n\n"


def test_the_keys_of_a_disabled_command_do_not_edit_the_text(open_page, qtbot):
    page, article = open_page("Keep all of this.")
    qtbot.keyClick(page, Qt.Key.Key_K, CONTROL)
    qtbot.keyClick(page, Qt.Key.Key_Return, CONTROL)
    assert not article.modified


def test_a_highlight_stays_on_its_words_while_text_is_typed_before_it(open_page, qtbot):
    page, article = open_page("One. Two.")
    block = article.blocks[0].id
    page.highlight(Layer.OFFERED, [Range(Position(block, 5), Position(block, 9))])
    qtbot.keyClicks(page, "Nil. ")
    assert page.highlights.of(Layer.OFFERED, article.blocks[0]) == [Span(10, 14)]


def test_zooming_keeps_the_selection(open_page):
    page, _ = open_page("One. Two.")
    page.find("Two")
    size = page.document().defaultFont().pointSizeF()
    page.restyle(200)
    assert page.textCursor().selectedText() == "Two"
    assert page.document().defaultFont().pointSizeF() == 2 * size


ARTICLES = {
    Format.TEXT: "Pears 🍐🍐 aaa.\n\nThe hut is small.\nThe hut is warm.\n",
    Format.MARKDOWN: "# Pears 🍐\n\nThe *hut* is `small`.\n\n```\ncode\n```\n- one\n- two\n",
    Format.HTML: "<h1>Pears 🍐</h1><p>The <b>hut</b> <img src=a>.</p><table><tr><td>a<td>b</table><p>End.</p>",
}


@pytest.mark.parametrize("format", ARTICLES)
def test_page_and_article_agree_after_any_run_of_keys(open_page, qtbot, format):
    page, article = open_page(ARTICLES[format], format)
    chance, key = random.Random(7), Qt.Key
    moves = [(each, how) for each in (key.Key_Left, key.Key_Right, key.Key_Down, key.Key_Up) for how in (SHIFT, None)]
    edits = [(each, None) for each in (key.Key_A, key.Key_Asterisk, key.Key_Return, key.Key_Backspace, key.Key_Delete)]
    edits += [(each, CONTROL) for each in (key.Key_Backspace, key.Key_Delete, key.Key_X, key.Key_V)]
    for _ in range(500):
        pressed, modifier = chance.choice(moves + edits)
        qtbot.keyClick(page, pressed, modifier or Qt.KeyboardModifier.NoModifier)
        if chance.random() < 0.1:
            compose(page, commit=chance.choice("🍐🍎é"))
        if chance.random() < 0.1 and (change := article.undo()):
            page.apply(change)
        assert on_screen(page) == "\n".join(map(shown, article.blocks))
    assert article.modified
    while change := article.undo():
        page.apply(change)
    assert on_screen(page) == "\n".join(map(shown, article.source.blocks))


def test_copying_puts_plain_text_alone_on_the_clipboard(open_page):
    page, _ = open_page("<h1>Pears</h1><p>They are <b>ripe</b>.</p>", Format.HTML)
    page.selectAll()
    page.copy()
    copied = QApplication.clipboard().mimeData()
    assert (copied.formats(), copied.text()) == (["text/plain"], "Pears\nThey are ripe.")
