from dataclasses import replace

from core.fusion.diagram import Diagram, DiagramArc, DiagramMerger, DiagramWord
from ui.dialogs.why import GraphView

WORDS = [("Meet", 0, True), ("Nair", 0, True), ("She", 1, False), ("judges", 1, True)]
CHOSEN = Diagram(
    words=tuple(DiagramWord(*word) for word in WORDS),
    arcs=(
        DiagramArc(None, 0, "root", chosen=True, added=False),
        DiagramArc(0, 1, "dobj", chosen=True, added=False),
        DiagramArc(3, 2, "nsubj", chosen=False, added=False),
        DiagramArc(1, 3, "relcl", chosen=True, added=True),
    ),
    mergers=(DiagramMerger(1, 2, chosen=True),),
)


def drawn(diagram, *, options):
    view = GraphView(diagram)
    view.show_options(options)
    return view.grab().toImage()


def test_options_not_taken_are_drawn_only_on_request(qapp):
    with_option = replace(CHOSEN, arcs=(*CHOSEN.arcs, DiagramArc(0, 3, "conj", chosen=False, added=True)))
    assert drawn(with_option, options=False) == drawn(CHOSEN, options=False)
    assert drawn(with_option, options=True) != drawn(CHOSEN, options=True)


def test_a_screen_reader_hears_the_merger_and_the_new_link(qapp):
    assert GraphView(CHOSEN).accessibleDescription() == "“Nair” and “She” merge. “judges” joins “Nair” as relcl."
