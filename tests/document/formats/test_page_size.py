"""The page of one result stays under 300 KB."""

import zipfile

import pytest
from helpers import DATA, rendered, report_of

BOLD_HANGUL = b'"Report CJK"; font-weight: 700'


@pytest.mark.parametrize("language", ["en", "ko"])
def test_thirty_classes_with_predictions_and_a_large_tree_fit(tmp_path, language):
    with zipfile.ZipFile(DATA / "heavy.zip") as archive:
        archive.extractall(tmp_path / "heavy")
    page = rendered(report_of(tmp_path / "heavy", language=language), "html")
    assert all(part in page for part in (b'id="figure-roc"', b'class="outline"', b'class="annotated"'))
    assert len(page) < 300_000


def test_a_page_with_room_keeps_its_bold_hangul():
    assert BOLD_HANGUL in rendered(report_of("models/large-tree-39.txt", language="ko"), "html")
