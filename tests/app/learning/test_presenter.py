"""The Learning view, driven by clicks and keys, over a real store."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from app.learning.presenter import PAGE, LearningPresenter
from app.settings import Settings
from core.learning.model import Model
from core.learning.records import SHIPPED, Agreement
from ui.learning.prompts import ArchiveDialog

PATIENCE = 120_000


@pytest.fixture
def learning(qtbot, store):
    presenters = []

    def start(*, tab=0, retrain_after=0):
        qtbot.addWidget(window := QWidget())
        presenter = LearningPresenter(window, lambda: Settings(retrain_after=retrain_after, retrain_when_idle=False))
        presenters.append((window, presenter))
        presenter.show()
        presenter.view.tabs.setCurrentIndex(tab)
        qtbot.waitUntil(lambda: bool(presenter.view.headline.text()), timeout=PATIENCE)
        return presenter, presenter.view

    yield start
    for _, presenter in presenters:
        presenter.close()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


@pytest.fixture
def click(qtbot):
    return lambda button: qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def test_enough_decisions_start_a_retraining_whose_model_goes_live_in_the_view(learning, store, hiring, qtbot, until):
    presenter, view = learning(retrain_after=2)
    store.decisions.record(hiring("Anna Berg"), hiring("Maria Costa"))
    with qtbot.waitSignal(presenter.model_changed, timeout=PATIENCE) as swapped:
        presenter.decisions_changed()
    until(lambda: view.headline.text() == "Using model 1" and view.retrain_button.isVisible())
    assert swapped.args == [1]
    assert view.construction_plot.accessibleDescription() == "apposition: 100% of 2 accepted"


def test_a_retraining_can_be_cancelled(learning, store, hiring, click, until):
    store.decisions.record(hiring("Anna Berg"))
    _, view = learning()
    click(view.retrain_button)
    click(view.cancel_button)
    until(lambda: "cancelled" in view.message.text())
    assert store.models.state().live_model == SHIPPED


def test_a_model_can_be_reset_and_restored(learning, store, qtbot, click, until):
    agreement = Agreement(total=9, before=4, after=8)
    store.models.publish(Model(ranker={}, gate={}), revision=0, examples=5, agreement=agreement, changes=["<b>x</b>"])
    presenter, view = learning(tab=1)
    assert view.models.list.topLevelItem(0).text(3).startswith("8 of 9")
    with qtbot.waitSignal(presenter.model_changed, timeout=PATIENCE):
        click(view.models.reset_button)
    until(lambda: "shipped" in view.headline.text())
    qtbot.keyClick(view.models.list, Qt.Key.Key_Up)
    click(view.models.use_button)
    until(lambda: store.models.state().live_model == 1)


def test_examples_can_be_paged_searched_and_deleted(learning, store, hiring, qtbot, click, until):
    store.decisions.record(hiring("<b>Anna</b> Berg"), *(hiring(f"Clerk {number}") for number in range(PAGE)))
    _, view = learning(tab=2)
    page = view.examples
    until(lambda: page.list.topLevelItemCount() == PAGE)
    click(page.more_button)
    until(lambda: page.list.topLevelItemCount() == PAGE + 1)
    qtbot.keyClicks(page.search, "anna")
    until(lambda: page.list.topLevelItemCount() == 1)
    page.list.setCurrentItem(page.list.topLevelItem(0))
    assert "<b>Anna</b> Berg, a former judge" in page.details.toPlainText()
    click(page.delete_button)
    click(next(button for button in page.findChild(QMessageBox).buttons() if "Delete" in button.text()))
    until(lambda: page.list.topLevelItemCount() == 0)
    assert store.decisions.acceptance().overall.total == PAGE


def test_an_archive_is_mined_from_its_dialog_and_then_exported(learning, qtbot, click, until, tmp_path):
    (tmp_path / "before.txt").write_text("The mill shut in May. It reopened in June.")
    (tmp_path / "after.txt").write_text("The mill shut in May and reopened in June.")
    presenter, view = learning(tab=2)
    presenter.mine_archive()
    dialog = view.findChild(ArchiveDialog)
    dialog.before.setText(str(tmp_path / "before.txt"))
    dialog.after.setText(str(tmp_path / "after.txt"))
    click(dialog.learn_button)
    until(lambda: view.examples.list.topLevelItemCount() == 1)
    assert view.findChild(QMessageBox).text().startswith("Found 1 merge and 0 splits")
    presenter.export_examples()
    view.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "out.jsonl"))
    until(lambda: "Exported" in view.message.text())
    assert "shut in May and reopened" in (tmp_path / "out.jsonl").read_text()


def test_a_bad_import_is_explained(learning, until, tmp_path):
    (tmp_path / "bad.jsonl").write_text('{"first": "Alone."}')
    presenter, view = learning()
    presenter.import_examples()
    view.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "bad.jsonl"))
    until(lambda: view.findChild(QMessageBox))
    assert "line 1" in view.findChild(QMessageBox).text()
