from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFont
from PySide6.QtWidgets import QApplication

from app.settings import load_settings
from tests.app.window.articles import HUT
from ui.page.highlights import Layer
from ui.theme import DARK, LIGHT, current_theme


def drop(editor, data):
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    point = QPointF(600, 600)
    QApplication.sendEvent(editor.window, QDragEnterEvent(point, *how))
    QApplication.sendEvent(editor.window, QDropEvent(point, *how))


def test_typing_is_counted_undone_and_redone(editor):
    editor.press("Ctrl+N")
    editor.type("Two words")
    assert editor.window.isWindowModified()
    editor.wait(lambda: editor.window.word_count.text() == "2 words")
    editor.press("Ctrl+Z", "Ctrl+Z")
    assert (editor.text, editor.window.isWindowModified()) == ("", False)
    editor.press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert editor.text == "Two words"


def test_pasting_at_the_start_opens_an_article(editor):
    QApplication.clipboard().setText(f"Title\r\n\r\n{HUT}")
    editor.press("Ctrl+V")
    assert editor.page.isVisible()
    assert editor.text == f"Title\n\n{HUT}"


def test_a_dropped_file_is_opened_and_dropped_text_is_inserted(editor):
    path, file, words = editor.folder / "dropped.txt", QMimeData(), QMimeData()
    path.write_text(HUT)
    file.setUrls([QUrl.fromLocalFile(path)])
    words.setText(" Bring boots.")
    drop(editor, file)
    drop(editor, words)
    assert editor.text == f"{HUT} Bring boots."


def test_clean_text_is_copied_without_markup(editor):
    editor.open("# Huts\n\nThe *hut* is on\n[the map](https://example.org).\n", "huts.md", settle=False)
    editor.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text() == "Huts\n\nThe hut is on the map."


def test_html_shows_its_emphasis_and_warns_when_an_image_is_deleted(editor):
    editor.open("<h1>Huts</h1><p>It is <b>cold</b> and <i>dry</i>.<img src=a.png></p>", "huts.html", settle=False)
    looks = {word: editor.page.document().find(word).charFormat() for word in ("Huts", "It is", "cold", "dry")}
    assert [word for word, look in looks.items() if look.fontWeight() == QFont.Weight.Bold] == ["Huts", "cold"]
    assert [word for word, look in looks.items() if look.fontItalic()] == ["dry"]
    editor.press("Ctrl+End")
    assert editor.page.textCursor().charFormat().isImageFormat()
    editor.press("Backspace")
    assert "image" in editor.said


def test_find_steps_through_matches_and_takes_straight_quotes_for_curly(editor):
    editor.open("🍐 It’s here. It's there.\n\nAnd it’s gone.", settle=False)
    editor.press("Ctrl+F")
    editor.type("it's")
    assert editor.highlighted(Layer.FOUND) == ["It’s", "It's", "it’s"]
    editor.press("Return", "Return")
    assert (editor.window.find_bar.tally.text(), editor.page.textCursor().selectedText()) == ("3 of 3", "it’s")
    editor.press("Shift+Return", "Esc")
    assert editor.page.hasFocus()
    assert (editor.page.textCursor().selectedText(), editor.highlighted(Layer.FOUND)) == ("It's", [])


def test_a_read_only_selection_in_the_panel_is_copied(editor):
    editor.open(HUT)
    editor.fuse("small")
    editor.select("is warm", editor.panel.source.sentences)
    editor.press("Ctrl+C")
    assert QApplication.clipboard().text() == "is warm"


def test_zoom_and_theme_change_the_page_and_are_kept(editor):
    editor.open(HUT, settle=False)
    size = editor.page.document().defaultFont().pointSizeF()
    editor.press("Ctrl+=")
    assert editor.page.document().defaultFont().pointSizeF() > size
    for name, theme in (("dark", DARK), ("light", LIGHT)):
        editor.window.commands.themes[name].trigger()
        assert current_theme() is theme
        assert editor.page.grab().toImage().pixelColor(5, 5).name() == theme.paper
    editor.wait(lambda: (load_settings().zoom, load_settings().theme) == (110, "light"))
    assert not editor.window.isWindowModified()
