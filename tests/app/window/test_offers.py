from PySide6.QtGui import QTextCursor

from app.settings import load_settings
from core.fusion.eagerness import Eagerness
from tests.app.window.articles import BRIDGE, HIRED, HUT, STORY
from ui.dialogs.settings import SettingsDialog
from ui.dialogs.why import WhyDialog
from ui.page.highlights import Layer


def long_article(paragraphs):
    return "\n\n".join(f"Hut {n} is small. Hut {n} is warm." for n in range(paragraphs))


def watch(editor):
    asked = []
    editor.bench.analyst.asked.connect(asked.extend)
    return asked


def test_the_sample_article_is_offered_at_the_start_and_has_suggestions(editor):
    editor.press("Return")
    editor.settle()
    assert len(editor.offered) >= 3
    assert editor.window.tally.text() == f"{len(editor.offered)} suggestions"


def test_next_and_previous_go_round_the_suggestions(editor):
    editor.open(STORY)
    seen = []
    for key in ["Alt+Down"] * (len(editor.offered) + 1) + ["Alt+Up"]:
        editor.press(key)
        seen += editor.highlighted(Layer.CHOSEN)
    assert seen == [*editor.offered, editor.offered[0], editor.offered[-1]]


def test_clicking_a_marked_pair_shows_it_and_clicking_elsewhere_lets_it_go(editor):
    editor.open(f"Plain title\n\n{STORY}")
    editor.click_on(editor.offered[-1])
    assert editor.panel.source.sentences.toPlainText() == editor.offered[-1]
    editor.click_on("Plain title")
    assert editor.panel.overview.isVisible()


def test_an_edit_has_only_its_neighbourhood_analysed_again(editor):
    editor.open(long_article(12))
    asked = watch(editor)
    editor.select("Hut 6 is small")
    editor.press("Right")
    editor.type(" inside")
    editor.settle()
    assert 1 <= len(asked) <= 4
    assert all("inside" in " ".join((*pair.before, pair.first, pair.second, pair.after)) for pair in asked)


def test_the_pairs_on_screen_are_analysed_first(editor):
    asked = watch(editor)
    editor.open(long_article(200), settle=False)
    editor.page.moveCursor(QTextCursor.MoveOperation.End)
    editor.wait(lambda: asked)
    assert all(int(pair.first.split()[1]) > 170 for pair in asked[:3])


def test_a_locked_passage_gets_no_suggestions_even_after_a_restart(editor):
    editor.open(STORY)
    passage, *others = editor.offered
    editor.click_on(passage)
    editor.press("Ctrl+L")
    editor.settle()
    assert editor.offered == others
    editor.restart()
    editor.open(STORY)
    assert (editor.offered, " ".join(editor.highlighted(Layer.LOCKED))) == (others, passage)
    editor.click_on(passage)
    editor.press("Ctrl+J")
    editor.wait(lambda: "locked" in editor.said)
    editor.press("Ctrl+L")
    editor.settle()
    assert passage in editor.offered


def test_rewording_a_locked_sentence_is_pointed_out(editor):
    editor.open(HUT)
    editor.select("warm")
    editor.press("Ctrl+L")
    editor.settle()
    assert editor.highlighted(Layer.LOCKED) == ["The hut is warm."]
    editor.type("cold")
    editor.wait(lambda: "changed a locked sentence" in editor.said)


def test_nothing_to_fuse_offers_the_setting_that_would_help(editor):
    editor.open(STORY.replace(". ", ".\n\n"))
    assert editor.panel.overview.title.text() == "Nothing to fuse"
    editor.click("Suggest across paragraphs")
    editor.wait(lambda: editor.offered)


def test_a_fusion_crosses_paragraphs_on_request(editor):
    editor.open(HUT.replace(". ", ".\n\n"))
    version = editor.fuse("small")[0]
    assert "joins the two paragraphs" in editor.panel.note.text()
    editor.press("Ctrl+Return")
    assert editor.text == version


def test_no_version_loses_a_link(editor):
    text = "The road crosses the [Tarn Bridge](one.html). The [Tarn Bridge](two.html) was built in 1902."
    editor.open(text, "bridge.md")
    versions = editor.fuse("road")
    assert versions
    for number in range(len(versions)):
        editor.fuse("road")
        editor.press(f"Ctrl+{number + 1}", "Ctrl+Return")
        assert editor.text != text
        assert "one.html" in editor.text
        assert "two.html" in editor.text
        editor.press("Ctrl+Z")


def test_another_language_gets_a_note_and_no_suggestions(editor):
    editor.open(
        "Die Hütte ist klein und sie ist nicht weit von dem See. Die Hütte ist auch im Winter warm und trocken."
    )
    assert editor.offered == []
    assert "English" in editor.panel.overview.message.text()


def test_a_request_inside_a_quotation_is_told_why_not(editor):
    editor.open(f"“{HUT}” she said.")
    editor.click_on("small")
    editor.press("Ctrl+J")
    editor.wait(lambda: "quotation" in editor.said)


def test_why_this_draws_every_word_of_both_sentences(editor):
    editor.open(HIRED)
    editor.fuse("The firm")
    editor.press("Ctrl+/")
    graph = editor.dialog(WhyDialog).graph
    assert len(graph.boxes) >= len(HIRED.split())
    assert len({box.top() for box in graph.boxes}) == 2
    assert not any(one.intersects(other) for n, one in enumerate(graph.boxes) for other in graph.boxes[:n])
    assert graph.accessibleDescription()


def test_settings_are_kept_and_change_what_is_offered(editor):
    editor.open(f"{BRIDGE}\n")
    editor.press("Ctrl+,")
    dialog = editor.dialog(SettingsDialog)
    editor.press("Ctrl+A")
    editor.type("Grace")
    editor.press("Tab", "Up", "Tab", "Ctrl+A")
    editor.type("5")
    editor.click("Save", dialog)
    editor.wait(lambda: load_settings().name == "Grace")
    assert (load_settings().eagerness, load_settings().style.longest_sentence) == (Eagerness.BALANCED, 5)
    editor.settle()
    assert editor.offered == []
    assert editor.fuse("The road")
