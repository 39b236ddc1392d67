import random

from PySide6.QtTest import QTest

from tests.app.window.articles import HUT, STORY
from ui.page.looks import shown

MOVES = ["Alt+Down", "Alt+Down", "Alt+Up", "Ctrl+J", "Ctrl+2", "F6", "Esc", "Down", "Shift+Right", "Ctrl+Home"]
DECISIONS = ["Ctrl+Return", "Ctrl+Return", "Ctrl+E", "Ctrl+K", "Ctrl+R", "Ctrl+U", "Ctrl+L", "Ctrl+Shift+K"]
EDITS = ["Ctrl+Z", "Ctrl+Shift+Z", "X", "Backspace", "Del", "Ctrl+Shift+D", "Ctrl+F"]


def test_keys_in_any_order_and_at_any_pace_raise_nothing_and_can_all_be_undone(editor):
    text = f"{STORY}\n{HUT} The hut is *dry*. 🍐 Bring boots.\n"
    editor.open(text, "story.md")
    chance, article = random.Random(1), editor.bench.desk.article
    for _ in range(200):
        editor.press(chance.choice(MOVES + DECISIONS + EDITS))
        QTest.qWait(chance.choice([0, 0, 1, 30]))
        assert editor.text == "\n".join(map(shown, article.blocks))
    editor.page.setFocus()
    while article.undo_name:
        editor.press("Ctrl+Z")
    assert editor.text == text
    assert not any(decision.verdict == "accepted" for decision in editor.stored())
