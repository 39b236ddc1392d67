"""How each kind of block and each style of run looks on the page."""

import math
from functools import cache

from PySide6.QtCore import QRectF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPainter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextDocument,
    QTextFormat,
    QTextImageFormat,
)

from core.documents.blocks import Block, Kind, Run, Style
from core.text import NOTE, OBJECT
from ui.theme import Theme

_LEADING = 1.62
_LONGEST_LABEL = 40
_SHARPNESS = 2
# Qt draws a picture only in place of OBJECT, and would take the others for the end of a block.
_SHOWN_AS = str.maketrans({NOTE: OBJECT} | dict.fromkeys("\r\n\u2029\ufdd0\ufdd1", " "))


def shown(block: Block) -> str:
    """The block's text as Qt holds it, character for character."""
    return block.text.translate(_SHOWN_AS)


class Looks:
    def __init__(self, document: QTextDocument, theme: Theme, *, source: bool, spaced: bool) -> None:
        """`source` is text shown as it is written; `spaced` asks for a gap after each block."""
        self._document = document
        self._theme = theme
        self._source = source
        self._spaced = spaced
        self._em = document.defaultFont().pointSizeF() * 4 / 3
        self._line_height = max(100.0, 100 * _LEADING * self._em / QFontMetricsF(document.defaultFont()).height())
        self._fixed_width = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self._chip = cache(self._draw_chip)

    def of_block(self, block: Block) -> QTextBlockFormat:
        look = QTextBlockFormat()
        height = self._line_height if block.runs else 70
        look.setLineHeight(height, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        if self._spaced:
            look.setBottomMargin(self._em * (0.25 if block.kind in (Kind.LIST_ITEM, Kind.CELL, Kind.CODE) else 0.8))
        if not self._source and block.kind in (Kind.LIST_ITEM, Kind.QUOTE, Kind.CELL):
            look.setLeftMargin(self._em * 1.4 * max(block.level, 1))
        if block.kind is Kind.HEADING:
            look.setHeadingLevel(block.level)
            look.setTopMargin(self._em * (0.9 if self._spaced else 0))
        return look

    def of_run(self, block: Block, run: Run) -> QTextCharFormat:
        if run.style & Style.ANCHOR:
            return self._anchor(run)
        look, style = QTextCharFormat(), run.style
        if block.kind is Kind.HEADING:
            look.setProperty(QTextFormat.Property.FontSizeAdjustment, max(3 - block.level, 0))
        if style & Style.BOLD or block.kind is Kind.HEADING:
            look.setFontWeight(QFont.Weight.Bold)
        if style & Style.CODE or block.kind is Kind.CODE:
            look.setFontFamilies([self._fixed_width])
            look.setProperty(QTextFormat.Property.FontSizeAdjustment, -1)
        if style & Style.MARKUP or block.kind in (Kind.OTHER, Kind.CAPTION, Kind.QUOTE):
            look.setForeground(QColor(self._theme.faint))
        elif style & Style.LINK:
            look.setForeground(QColor(self._theme.accent))
        if style & Style.COMMENTED:
            look.setBackground(QColor(self._theme.notice))
        if style & (Style.SUPERSCRIPT | Style.SUBSCRIPT):
            alignment = QTextCharFormat.VerticalAlignment
            look.setVerticalAlignment(
                alignment.AlignSubScript if style & Style.SUBSCRIPT else alignment.AlignSuperScript
            )
        look.setFontItalic(bool(style & Style.ITALIC))
        look.setFontUnderline(bool(style & Style.UNDERLINE or (style & Style.LINK and not self._source)))
        look.setFontStrikeOut(bool(style & Style.STRIKE))
        return look

    def _anchor(self, run: Run) -> QTextCharFormat:
        label = run.label if len(run.label) <= _LONGEST_LABEL else run.label[:_LONGEST_LABEL] + "…"
        image = self._chip(label or "•", raised=run.text == NOTE)
        name = f"anchor:{image.cacheKey()}"
        self._document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        look = QTextImageFormat()
        look.setName(name)
        look.setWidth(image.width() / _SHARPNESS)
        look.setHeight(image.height() / _SHARPNESS)
        look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignBaseline)
        return look

    def _draw_chip(self, label: str, *, raised: bool) -> QImage:
        """A small label that stands for what cannot be edited."""
        font = QFont(QGuiApplication.font().family())
        font.setPixelSize(round(self._em * (0.6 if raised else 0.76)))
        width, height = QFontMetricsF(font).horizontalAdvance(label) + self._em * 0.6, self._em * 1.2
        image = QImage(math.ceil(width) * _SHARPNESS, math.ceil(height) * _SHARPNESS, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        box = QRectF(1, 1, width - 2, height * (0.7 if raised else 1) - 2)
        with QPainter(image) as painter:
            painter.scale(_SHARPNESS, _SHARPNESS)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(self._theme.line))
            painter.setBrush(QColor(self._theme.chrome))
            painter.drawRoundedRect(box, 4, 4)
            painter.setFont(font)
            painter.setPen(QColor(self._theme.ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)
        return image
