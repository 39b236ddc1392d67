from core.fusion.pair import Marks

PAIR = "The firm hired Priya Nair on Tuesday. She is a former judge from Leeds."


def new_versions(editor):
    editor.wait(lambda: not editor.current.awaited)
    return editor.versions


def test_words_dropped_on_the_page_leave_every_version_until_the_marks_are_cleared(editor):
    editor.open(f"**Note:** 🍐 here.\n\nIt rained. {PAIR.replace('firm', '*firm*')}", "article.md")
    versions = editor.fuse("hired")
    editor.select("n Tuesd")
    editor.press("Ctrl+Shift+D")
    assert editor.current.marks == Marks(drop=("on Tuesday",))
    assert new_versions(editor)
    assert not any("Tuesday" in version for version in editor.versions)
    editor.click("Clear")
    assert new_versions(editor) == versions


def test_words_kept_in_the_panel_stay_and_marking_them_again_takes_the_mark_off(editor):
    editor.open(PAIR)
    editor.fuse("hired")
    editor.select("Tuesday. She is a former", editor.panel.source.sentences)
    editor.click("Keep words")
    assert editor.current.marks.keep == ("Tuesday", "She is a former")
    editor.select("She is a former", editor.panel.source.sentences)
    editor.press("Ctrl+Shift+K")
    assert editor.current.marks.keep == ("Tuesday",)
    assert new_versions(editor)
    assert all("Tuesday" in version for version in editor.versions)


def test_a_budget_shortens_the_versions_and_an_impossible_one_says_so(editor):
    editor.open("On Tuesday the small firm quietly hired Priya Nair. She is a former judge from Leeds.")
    editor.fuse("hired")
    editor.press("Ctrl+Shift+B")
    editor.type("12")
    editor.press("Return")
    assert new_versions(editor)
    assert all(len(version.split()) <= 12 for version in editor.versions)
    editor.press("Ctrl+Shift+B")
    editor.type("3")
    editor.press("Return")
    assert new_versions(editor) == []
    assert editor.panel.note.isVisible()
    assert not editor.window.commands.accept.isEnabled()
