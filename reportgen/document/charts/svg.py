"""matplotlib's SVG, less what draws nothing: each element costs a PDF time, and each byte costs a page its size."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from reportgen.document import fonts

_SVG, _XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"
# With a space after a comma, WeasyPrint would take it for part of the name, and fall back on a system font.
_FAMILIES = ",".join(f"'{face.family}'" for face in fonts.SANS)
_ATTRIBUTES = ("fill", "stroke", "font-size", "font-weight", "text-anchor")  # How their names begin.
_NO_TURN = re.compile(r"rotate\(-?0 [^)]*\)")
_LONG_NUMBER = re.compile(r"\d+\.\d{3,}")
_AROUND_COMMAND = re.compile(r"\s*([MLQCz])\s*")


def lean(svg: str) -> str:
    root = ElementTree.fromstring(svg)
    root[:] = list(_contents(root))
    size = {name: root.attrib[name] for name in ("width", "height", "viewBox")}
    root.tag, root.text = "svg", None
    root.attrib = {"xmlns": _SVG[1:-1], **size, "font-family": _FAMILIES, "stroke-linejoin": "round"}
    return ElementTree.tostring(root, encoding="unicode")


def _contents(parent: Element) -> Iterator[Element]:
    """A group that only has a name gives way to what it holds, and the style sheet to the root's attributes."""
    for element in parent:
        element.tag, element.tail = element.tag.removeprefix(_SVG), None
        if element.tag != "text":
            element[:], element.text = list(_contents(element)), None
        if element.tag == "g" and element.attrib.keys() <= {"id"}:
            yield from element
        elif element.tag != "style" and (element.tag != "defs" or len(element)):
            element.attrib = dict(_attributes(element))
            yield element


def _attributes(element: Element) -> Iterator[tuple[str, str]]:
    for name, value in element.attrib.items():
        if name == "style":
            yield from _styles(value)
        elif name in ("d", "x", "y"):
            yield name, _short(value)
        elif not _NO_TURN.fullmatch(value):
            yield name.removeprefix(_XLINK), value


def _styles(style: str) -> Iterator[tuple[str, str]]:
    """An attribute needs no CSS parser."""
    rest = []
    for declaration in style.split("; "):
        name, _, value = declaration.partition(": ")
        if name.startswith(_ATTRIBUTES):
            yield name, value
        elif name != "font-family":
            rest.append(declaration)
    if rest:
        yield "style", "; ".join(rest)


def _short(path: str) -> str:
    """A hundredth of a point is finer than any screen or printer, and paths are most of a chart's bytes."""
    return _AROUND_COMMAND.sub(r"\1", _LONG_NUMBER.sub(lambda number: f"{round(float(number[0]), 2):g}", path))
