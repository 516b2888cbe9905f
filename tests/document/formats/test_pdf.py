import io
import socket

import pytest
from helpers import rendered, report_of
from PIL import Image
from pypdf import PdfReader
from render_helpers import SEVERITY, with_labels

ARCHIVAL = {"pdf": {"archival": True}}


def read(report):
    return PdfReader(io.BytesIO(rendered(report, "pdf")))


def elements(node):
    yield node
    for child in node.get("/K", []):
        if isinstance(child := child.get_object(), dict) and "/S" in child:
            yield from elements(child)


def test_an_archival_pdf_is_tagged_and_says_what_it_is():
    report = report_of(
        SEVERITY, language="ko", title="중증도", authors=["김"], sections=["classes", "kappa"], **ARCHIVAL
    )
    pdf = read(report)
    root, metadata = pdf.trailer["/Root"], pdf.xmp_metadata
    assert (metadata.pdfaid_part, metadata.pdfaid_conformance) == ("2", "A")
    assert (metadata.dc_title, metadata.dc_creator) == ({"x-default": "중증도"}, ["김"])
    assert (root["/Lang"], root["/MarkInfo"]["/Marked"].value, len(root["/OutputIntents"])) == ("ko", True, 1)
    tags = list(elements(root["/StructTreeRoot"]))
    assert {"/H1", "/H2", "/P", "/Table", "/TH", "/TD", "/Caption"} <= {tag.get("/S") for tag in tags}
    assert [tag["/Alt"] for tag in tags if tag.get("/S") == "/Figure"] == [figure.alt for figure in report.job.figures]


def test_an_archival_pdf_prints_the_code_of_a_character_that_it_may_not_hold():
    pdf = read(with_labels(["private\ue000", "unassigned\u0378"], sections=["classes"], **ARCHIVAL))
    text = "".join(pdf.pages[0].extract_text().split())
    assert "private[U+E000]" in text
    assert "unassigned[U+0378]" in text


@pytest.fixture
def connections(monkeypatch):
    """Any attempt is noted and refused before it leaves the process."""
    attempts = []

    def refuse(*arguments, **options):
        attempts.append(arguments)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    return attempts


def test_nothing_is_fetched_from_the_network_or_the_disk(tmp_path, connections):
    picture, sheet, address = tmp_path / "private.png", tmp_path / "private.css", "https://reportgen.invalid/a.png"
    Image.new("RGB", (9, 9), "red").save(picture)
    sheet.write_text('h1::after { content: "PRIVATE" }')
    (tmp_path / "custom.css").write_text(f'@import "{sheet.as_uri()}"; h1::before {{ content: "CUSTOM" }}', "utf-8")
    (tmp_path / "report.html.jinja").write_text(
        '{% extends "builtin/report.html.jinja" %}{% block footer %}'
        f'<img src="{picture.as_uri()}"><img src="{picture}"><img src="{address}">'
        f'<link rel="attachment" href="{sheet.as_uri()}">{{% endblock %}}',
        "utf-8",
    )
    notes = {"text": {"body": f"![a]({picture}) ![b]({address})"}}
    report = report_of(SEVERITY, templates=str(tmp_path), sections=[notes])
    pdf = read(report)
    [page] = pdf.pages
    assert "CUSTOM" in page.extract_text()
    assert "PRIVATE" not in page.extract_text()
    assert (len(page.images), len(pdf.attachments)) == (0, 0)
    assert b"word/media" not in rendered(report, "docx")
    assert b"![" not in rendered(report, "md")
    assert connections == []


def test_a_shared_style_sheet_gives_the_pdf_of_one_in_the_page(tmp_path):
    """An empty folder of templates leaves the style in the page. It also has the tables measured, so there are none."""
    sections = ["verdict", "kappa", "sources"]
    shared, own = (report_of(SEVERITY, sections=sections, templates=folder) for folder in (None, tmp_path))
    assert rendered(shared, "pdf") == rendered(own, "pdf")
