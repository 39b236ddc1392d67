"""Connects the window to reviewing: proposing, the review view, and the two ways to a reviewer elsewhere."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from app.files.article_file import reviser
from app.review.article_docket import ArticleDocket
from app.review.by_file import ByFile
from app.review.by_word import ByWord
from app.review.docket import Undo
from app.review.records import Records
from app.review.sitting import Sitting
from core.errors import DovetailError
from core.review.proposal import Proposal, flagged
from ui.controls import action_button
from ui.review.view import ReviewView

if TYPE_CHECKING:
    from app.window.workbench import Workbench


class Reviewing(QObject):
    def __init__(self, bench: "Workbench") -> None:
        super().__init__(bench.window)
        self._bench, window = bench, bench.window
        self.records = Records(bench.desk, bench.reader, bench.store_thread)
        self.docket = ArticleDocket(bench, self.records)
        self._withdrawal: Undo | None = None
        commands, menu = window.commands, window.commands.review_menu
        self._review = commands.add(menu, "&Review this article", "Ctrl+Shift+V")
        self._history = commands.add(menu, "&History", "Ctrl+Shift+H")
        menu.addSeparator()
        by_file = ByFile(bench, self.docket, self.records, show=self.show)
        menu.addSeparator()
        by_word = ByWord(bench, self.docket, self.records, show=self.show)
        self._needing_an_article = (self._review, self._history, by_file.send, by_word.send)
        self._withdraw = QAction("Withdraw it", self)
        self._withdraw.triggered.connect(self._withdraw_last)
        self.badge = action_button(self._review, role="quiet")
        window.statusBar().insertPermanentWidget(1, self.badge)
        commands.propose.triggered.connect(self._propose)
        self._review.triggered.connect(lambda: self.show())
        self._history.triggered.connect(lambda: self.show(history=True))
        self.docket.changed.connect(self._describe)
        self._describe()

    def close(self) -> None:
        self.docket.close()

    def show(self, message: str = "", *, history: bool = False) -> None:
        bench = self._bench
        view = ReviewView(bench.window)
        self.docket.sit()
        Sitting(view, self.docket, bench.preferences)
        view.finished.connect(self.docket.rise)
        bench.desk.opened.connect(view.accept)
        bench.store_thread.failed.connect(view.report)
        view.tabs.setCurrentIndex(int(history))
        view.open()
        view.say(message)

    def _propose(self) -> None:
        bench = self._bench
        try:
            if not ((current := bench.chooser.current) and (candidate := bench.deciding.wording())):
                return
        except DovetailError as error:
            bench.window.say(str(error))
            return
        if candidate not in current.fusion.candidates:
            candidate = flagged(candidate, current.located.pair, current.fusion.candidates)
        proposal = Proposal.of(current.located, candidate, model=current.model, article=bench.desk.key)
        who = reviser(bench.preferences.settings.name).name
        self._withdrawal = self.docket.propose(replace(proposal, who=who, marks=current.marks))
        if current.listed:
            bench.navigation.advance()
        else:
            bench.chooser.clear()
        bench.window.say("Proposed. The text stays as it is until a reviewer accepts.", self._withdraw)

    def _withdraw_last(self) -> None:
        if withdrawal := self._withdrawal:
            self._withdrawal = None
            withdrawal()
            self._bench.window.say("The proposal is withdrawn.")

    def _describe(self) -> None:
        waiting = len(self.docket.waiting)
        self.badge.setText(f"{waiting:,} in review")
        self.badge.setAccessibleName(f"{self._review.iconText()}: {self.badge.text()}")
        self.badge.setVisible(waiting > 0)
        for action in self._needing_an_article:
            action.setEnabled(self._bench.desk.is_open)
