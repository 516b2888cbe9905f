"""The 22 graded cases that the sample report is made from, and the pages that any classifier gets."""

import io
import re
import subprocess

import pytest
from helpers import exported, matrix_text, rendered, report_of, text_of
from pypdf import PdfReader

from reportgen.errors import ReportgenError

EXAMPLE = "example/severity-39.txt"
FIGURES = ["81.8%", "0.756", "Substantial", "5/6 = 0.833", "3/(22 − 6) = 0.188", "5/(1+5+1+1) = 0.625", "= 0.714"]
GRADES = ["Normal", "Mild", "Moderate", "Severe"]


@pytest.fixture(scope="module", params=["en", "ko"])
def example(request):
    return report_of(EXAMPLE, language=request.param)


@pytest.fixture(scope="module")
def pdf(example):
    return rendered(example, "pdf")


def test_the_html_holds_the_worked_figures(example):
    text = text_of(example)
    assert [figure for figure in FIGURES if figure not in text] == []


def test_the_pdf_holds_them_as_text(pdf):
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    assert [figure for figure in FIGURES if figure not in " ".join(text.split())] == []


def test_the_pdf_has_bookmarks_page_numbers_and_only_its_own_fonts(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    assert len(reader.outline[1]) >= 8
    assert f"1 / {len(reader.pages)}" in reader.pages[0].extract_text()
    fonts = subprocess.run(["pdffonts", "-"], input=pdf, capture_output=True, check=True).stdout.decode().splitlines()
    assert fonts[2:]
    assert all("+Report-" in line and " yes yes " in line for line in fonts[2:]), fonts


def test_the_html_is_one_small_file_with_described_charts(example):
    html = rendered(example, "html").decode()
    assert len(html.encode()) < 300_000
    assert not re.search(r'(src|href)="(?!#)|url\("?(?!data:|#|")|@import', html)
    assert (
        len(re.findall(r'<svg role="img" aria-label="[^"]{20,}"', html)) == html.count("<svg") == 3 + 1
    )  # One is for a phone.
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))


def test_the_founding_table_is_all_there():
    text = text_of(report_of(EXAMPLE))
    for phrase in (
        "18 right + 4 wrong = 22 instances",
        "6/22 = 27.3%",
        "Good (almost perfect)",
        "0.044 short of the target of 0.8",
        "would call it Excellent",
        "not the error rate",
        "68% of errors lie within one RMSE (±0.249)",
        "The ROC area of 0.978 rates as Outstanding",
        "Worked through: Moderate",
    ):
        assert phrase in text


def test_an_order_adds_weighted_kappa_and_the_direction_of_the_errors():
    report = report_of(EXAMPLE, order=GRADES)
    (evaluation,) = exported(report)["runs"][0]["evaluations"]
    assert evaluation["metrics"]["linear_kappa"] == pytest.approx(0.811, abs=5e-4)
    assert evaluation["metrics"]["quadratic_kappa"] == pytest.approx(0.863, abs=5e-4)
    assert "2 were graded too low and 2 too high; 1 was off by two grades or more" in text_of(report)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"positive": "severe"}, 'positive names "severe".*Did you mean "Severe"'),
        ({"order": GRADES[1:]}, 'order leaves out "Normal"'),
        ({"order": [*GRADES, "Mild"]}, "names a class twice"),
        ({"sections": [{"worked": {"class": "Modrate"}}]}, 'Did you mean "Moderate"'),
        ({"runs": [{"file": "severity-39.txt", "run": 2}]}, "the file holds 1"),
        ({"runs": [{"run": 2}]}, "no file holds more than 1"),
    ],
)
def test_a_declaration_that_does_not_fit_is_an_error(config, message):
    with pytest.raises(ReportgenError, match=message):
        text_of(report_of(EXAMPLE, **config))


def test_a_declaration_fills_in_what_is_not_recorded_and_says_so():
    text = text_of(report_of(EXAMPLE, runs=[{"mode": "cross-validation", "folds": 5, "dataset": "knees", "seed": 7}]))
    assert "In 5-fold cross-validation, 18 of 22" in text
    assert "knees (declared)" in text
    assert "Test mode not recorded" not in text


def test_a_declared_mode_never_overrules_the_file():
    run = exported(report_of("classify/ibk-perfect-no-cv-39.txt", runs=[{"mode": "test-set"}]))["runs"][0]
    assert [each["mode"] for each in run["evaluations"]] == ["training"]


@pytest.mark.parametrize(
    ("cells", "scale", "label"),
    [
        ([[35, 15], [15, 35]], "default", "Fair"),  # Exactly 0.4, which floats make 0.3999…
        ([[35, 15], [15, 35]], "fleiss", "Fair to good"),
        ([[40, 10], [10, 40]], "default", "Moderate"),
        ([[40, 10], [10, 40]], "mchugh", "Moderate"),
        ([[45, 5], [5, 45]], "default", "Substantial"),
        ([[35, 5], [5, 35]], "fleiss", "Fair to good"),
        ([[49, 1], [1, 49]], "altman", "Very good"),
        ([[40, 10], [10, 40]], [{"up_to": 0.6, "label": "Too low"}, {"label": "Usable"}], "Too low"),
    ],
)
def test_a_kappa_on_a_boundary_takes_the_band_that_its_scale_gives(cells, scale, label):
    run = exported(report_of(matrix_text(cells), scales={"kappa": {"bands": scale}}))["runs"][0]
    assert run["ratings"]["kappa"]["label"] == label


def test_a_kappa_just_past_a_boundary_is_not_shown_on_it():
    assert "Moderate (kappa 0.4002)" in text_of(report_of(matrix_text([[7001, 2999], [2999, 7001]])))


def test_two_classes_are_both_shown_until_one_is_named():
    name = "classify/j48-diabetes-costs-39.txt"
    assert text_of(report_of(name)).count("as the positive class") == 2
    named = text_of(report_of(name, positive="tested_positive"))
    assert "Positive class: tested_positive Sensitivity 59.7%" in named
    assert "as the positive class" not in named


def test_many_classes_lead_with_the_largest_confusions():
    text = text_of(report_of("classify/thirty-classes-39.txt"))
    assert text.index("The largest confusions") < text.index("Confusion matrix, shaded")


def test_labels_are_never_markup_or_templates():
    labels = ["<script>alert(1)</script>", "{{ 7 * 7 }} **x** {n}", "$\\frac{a}{b}$ & co"]
    report = report_of(matrix_text([[5, 1, 0], [2, 6, 1], [0, 1, 7]], labels))
    assert b"<script>" not in rendered(report, "html")
    assert all(text_of(report).count(label) >= 2 for label in labels)


def test_notes_are_markdown_in_which_html_stays_text(tmp_path):
    (tmp_path / "notes.md").write_text("# 계획\n\n- **bold** <img src=x>\n\n[a](javascript:x) ![b](c.png)", "cp949")
    report = report_of(EXAMPLE, notes_file=tmp_path / "notes.md")
    html = rendered(report, "html").decode()
    assert "<strong>bold</strong> &lt;img src=x&gt;" in html
    assert 'href="javascript' not in html
    assert "계획" in html and "b (c.png)" in html


def test_a_folder_of_templates_overrides_the_css_or_extends_a_template(tmp_path):
    (tmp_path / "custom.css").write_text("h1 { color: teal }")
    (tmp_path / "report.html.jinja").write_text(
        '{% extends "builtin/report.html.jinja" %}{% block footer %}<p>Knee lab</p>{% endblock %}'
    )
    html = rendered(report_of(EXAMPLE, templates=tmp_path), "html").decode()
    assert "h1 { color: teal }" in html and "Knee lab" in html and "81.8%" in html


def test_a_broken_template_is_named_with_its_line(tmp_path):
    (tmp_path / "report.html.jinja").write_text("<p>\n{{ nothing }}")
    with pytest.raises(ReportgenError, match=r"report.html.jinja, line 2.*nothing"):
        text_of(report_of(EXAMPLE, templates=tmp_path))


@pytest.mark.parametrize(("language", "spaced"), [("en", True), ("ko", False)])
def test_only_english_has_a_space_before_a_citation(language, spaced):
    before, mark, _ = text_of(report_of(EXAMPLE, language=language)).partition("[1]")
    assert mark
    assert before[-1].isspace() == spaced
