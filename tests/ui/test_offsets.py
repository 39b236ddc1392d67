from PySide6.QtGui import QTextDocument

from ui.offsets import to_offset, to_units

TEXT = "Harvest day 🍐🍐 is here! The cart is old."


def test_units_are_where_qt_finds_the_words(qapp):
    document = QTextDocument(TEXT)
    found = document.find("The cart")
    assert to_units(TEXT, TEXT.index("The cart")) == found.selectionStart()


def test_every_offset_survives_the_round_trip():
    offsets = range(len(TEXT) + 1)
    assert [to_offset(TEXT, to_units(TEXT, offset)) for offset in offsets] == list(offsets)
