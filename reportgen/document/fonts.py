"""The fonts that come with reportgen, so that a page looks the same on a machine that has none."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

# In a page's style: which fonts it needs is known only once it is written. No title can hold it, as "<" is escaped.
PLACEHOLDER = "/* <font faces> */"


class Face(NamedTuple):
    family: str  # Our own names, so that no installed font of the same name is picked in its place.
    package: str
    file: str
    bold: bool = False
    italic: bool = False

    @property
    def path(self) -> Path:
        spec = find_spec(self.package)  # Finds matplotlib's fonts without importing it.
        assert spec and spec.origin
        return Path(spec.origin).parent / self.file


# In the order in which they are tried for a character.
SANS = (
    Face("Report Sans", "font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    Face("Report CJK", "noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
    Face("Report Symbols", "matplotlib", "mpl-data/fonts/ttf/DejaVuSans.ttf"),
)
BOLD_CJK = Face("Report CJK", "noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf", bold=True)
BOLD = (
    Face("Report Sans", "font_source_sans_pro", "files/SourceSansPro-Semibold.ttf", bold=True),
    BOLD_CJK,
    Face("Report Symbols", "matplotlib", "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf", bold=True),
)
ITALIC = Face("Report Sans", "font_source_sans_pro", "files/SourceSansPro-It.ttf", italic=True)
MONO = Face("Report Mono", "matplotlib", "mpl-data/fonts/ttf/DejaVuSansMono.ttf")


@cache
def _font(face: Face) -> Any:
    import uharfbuzz  # JSON does without.

    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(face.path))))


@cache
def _first_with(character: str, faces: Sequence[Face]) -> Face | None:
    return next((face for face in faces if _font(face).get_nominal_glyph(ord(character))), None)


@cache
def _advance(character: str, bold: bool) -> float:
    face = _first_with(character, BOLD if bold else SANS)
    if face is None:
        return 1.0
    font = _font(face)
    return float(font.get_glyph_h_advance(font.get_nominal_glyph(ord(character))) / font.face.upem)


def width(text: str, size: float, bold: bool = False) -> float:
    """In the units of `size`. Kerning is ignored, which errs on the wide side."""
    return size * sum(_advance(character, bold) for character in text)


def needed(text: str) -> dict[Face, set[str]]:
    """The faces that this text calls for, each with the characters that it has to supply."""
    characters = {character for character in set(text) if character >= " "}
    faces: dict[Face, set[str]] = {face: set() for face in (*SANS, *BOLD, ITALIC, MONO)}
    for stack in (SANS, BOLD, (ITALIC,), (MONO,)):
        for character in characters:
            if face := _first_with(character, stack):
                faces[face].add(character)
    return {face: supplied for face, supplied in faces.items() if supplied}


def declared(html: str, addresses: Mapping[Face, str]) -> str:
    """The page with a rule for each face where its PLACEHOLDER was."""
    rules = [
        f'@font-face {{ font-family: "{face.family}"; font-weight: {700 if face.bold else 400};'
        f' font-style: {"italic" if face.italic else "normal"}; src: url("{address}") }}'
        for face, address in addresses.items()
    ]
    return html.replace(PLACEHOLDER, "\n".join(rules), 1)


def subset(face: Face, characters: set[str], for_woff: bool = False) -> bytes:
    import uharfbuzz

    plan = uharfbuzz.SubsetInput()
    plan.unicode_set.update(map(ord, characters))
    plan.flags = uharfbuzz.SubsetFlags.NO_HINTING
    if for_woff:  # Outlines compress better written out, and a page has no vertical text or built-up fractions.
        plan.flags |= uharfbuzz.SubsetFlags.DESUBROUTINIZE
        for tag in (b"frac", b"numr", b"dnom", b"vert", b"vrt2", b"vkrn", b"vpal"):
            plan.layout_feature_tag_set.discard(int.from_bytes(tag, "big"))
    return bytes(uharfbuzz.subset(_font(face).face, plan).blob.data)
