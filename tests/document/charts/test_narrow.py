"""A chart is laid out for a phone only where nothing is lost by it."""

import pytest

from reportgen.document.charts.canvas import FULL, HALF, sketch
from reportgen.document.charts.narrow import narrowed
from reportgen.document.charts.rows import Dot, DotChart


def dots(name="J48", steps=5):
    ticks = {step / steps: f"{step / steps:.3f}" for step in range(steps + 1)}
    return DotChart(rows=[name, "NB"], series={"": [Dot(0.2), Dot(0.9)]}, ticks=ticks)


@pytest.mark.parametrize(
    ("chart", "width"),
    [
        (dots(), 270),
        (dots(steps=13), 310),  # Its ticks would touch.
        (dots(steps=20), None),
        (dots("Pneumonoultramicroscopicsilicosis"), 360),  # Its name would be broken.
        (dots("Pneumonoultramicroscopicsilicovolcanoconiosis"), None),
    ],
)
def test_the_narrowest_layout_that_keeps_every_label_is_taken(chart, width):
    canvas = narrowed(chart, sketch(chart, FULL))
    assert (canvas and canvas.width) == width


def test_a_chart_of_one_column_needs_none():
    assert narrowed(dots(), sketch(dots(), HALF)) is None
