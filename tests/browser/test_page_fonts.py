"""The fonts inside the page."""

import io
import re
from base64 import b64decode

from fontTools.ttLib import TTFont

LOAD = "Promise.all([...document.fonts].map(face => face.load().then(() => face.family)))"
BOLD = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) {
    if (getComputedStyle(walker.currentNode.parentElement).fontWeight >= 600) texts.push(walker.currentNode.data);
  }
  return texts.join("");
}"""


def test_the_browser_accepts_every_compressed_font(visit):
    assert {"Report Sans", "Report CJK"} <= set(visit("predictions", language="ko").evaluate(LOAD))


def test_the_bold_face_has_all_the_hangul_that_is_bold(visit, html_of, name):
    [data] = re.findall(rb'"Report CJK"; font-weight: 700;[^}]*base64,([^"]*)', html_of(name, "ko"))
    bold = set(re.findall("[가-힣]", visit(name, language="ko").evaluate(BOLD)))
    assert bold and bold <= set(map(chr, TTFont(io.BytesIO(b64decode(data))).getBestCmap()))
