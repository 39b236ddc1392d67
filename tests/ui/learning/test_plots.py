from datetime import date, timedelta

from core.learning.records import Tally
from ui.learning.plots import ConstructionPlot, TimePlot, by_period

START = date(2024, 1, 1)


def accent_pixels(plot):
    image, accent = plot.grab().toImage(), plot.palette().link().color()
    return sum(image.pixelColor(x, y) == accent for x in range(image.width()) for y in range(image.height() // 4))


def test_years_of_days_are_gathered_into_a_readable_number_of_periods_and_none_is_lost():
    periods = by_period([(START + timedelta(day), Tally(2, 1)) for day in range(1000)])
    assert len(periods) <= 40
    assert sum((tally for _, tally in periods), Tally()) == Tally(2000, 1000)


def test_a_high_rate_is_drawn_high_even_on_the_first_day(qtbot):
    qtbot.addWidget(plot := TimePlot())
    plot.resize(280, 180)
    plot.show_days([(START, Tally(1, 9))])
    assert not accent_pixels(plot)
    plot.show_days([(START, Tally(9, 1))])
    assert accent_pixels(plot)


def test_rare_constructions_share_one_bar(qtbot):
    qtbot.addWidget(plot := ConstructionPlot())
    plot.resize(280, 180)
    plot.show_constructions([(f"kind {number}", Tally(1, 1)) for number in range(12)])
    assert plot.accessibleDescription().endswith("kind 8: 50% of 2 accepted; all others: 50% of 6 accepted")
    assert accent_pixels(plot)
