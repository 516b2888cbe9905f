"""The SVG of a page draws what matplotlib's does."""

import io
import subprocess

import numpy as np
import pytest
from helpers import report_of
from PIL import Image

from reportgen.document.charts import drawing
from reportgen.document.charts.canvas import Canvas
from reportgen.document.charts.svg import lean
from reportgen.document.formats import figures


def pixels(report, folder):
    pdfs = [data for path, data in figures.render(report.job, folder, True).items() if path.suffix == ".pdf"]
    pngs = [
        subprocess.run(["pdftoppm", "-png", "-r", "100"], input=pdf, capture_output=True, check=True) for pdf in pdfs
    ]
    return [np.asarray(Image.open(io.BytesIO(png.stdout)).reduce(4), dtype=int) for png in pngs]


@pytest.mark.parametrize("name", ["explorer/j48-iris-cv-39.txt", "predictions/curve-diabetes-39.arff"])
def test_the_pictures_are_the_same(name, tmp_path, monkeypatch):
    ours = pixels(report_of(name, figures={"formats": ["pdf"]}), tmp_path)
    monkeypatch.setattr(drawing, "lean", lambda svg: svg.replace("', '", "','"))
    theirs = pixels(report_of(name, figures={"formats": ["pdf"]}), tmp_path)
    assert len(ours) >= 2
    for one, other in zip(ours, theirs, strict=True):
        assert np.mean(abs(one - other) > 64) < 0.002


def test_small_steps_do_not_drift():
    path = "M 0 0 " + " ".join(f"L {step * 0.14:.2f} 0" for step in range(1, 1001))
    svg = lean(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" viewBox="0 0 1 1"><path d="{path}"/></svg>'
    )
    steps = svg.partition('d="M0 0h')[2].partition('"')[0].split("h")
    assert sum(map(float, steps)) == pytest.approx(140)


def test_a_label_stays_text():
    canvas = Canvas(200)
    canvas.set_height(20)
    canvas.text(100, 10, '<g id="a"> & d="M 1.23456 2"')
    assert '>&lt;g id="a"&gt; &amp; d="M 1.23456 2"</text>' in drawing.for_page(canvas)
