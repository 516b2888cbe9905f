"""matplotlib's SVG, less what draws nothing: each element costs a PDF time, and each byte costs a page its size."""

import re
from collections.abc import Iterator
from statistics import mode
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from reportgen.document import fonts

_SVG, _XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"
# With a space after a comma, WeasyPrint would take it for part of the name, and fall back on a system font.
_FAMILIES = ",".join(f"'{face.family}'" for face in fonts.SANS)
_ATTRIBUTES = ("fill", "stroke", "font-size", "font-weight", "text-anchor")  # How their names begin.
_NO_TURN = re.compile(r"rotate\(-?0 [^)]*\)")
_COMMAND = re.compile(r"([MLQCz])([^MLQCz]*)")  # All that matplotlib writes.


def lean(svg: str) -> str:
    root = ElementTree.fromstring(svg)
    root[:] = list(_contents(root))
    size = {name: root.attrib[name] for name in ("width", "height", "viewBox")}
    root.tag, root.text = "svg", None
    root.attrib = {"xmlns": _SVG[1:-1], **size, "font-family": _FAMILIES, "stroke-linejoin": "round"}
    for name in ("font-size", "text-anchor", "fill"):
        _inherit(root, name)
    return ElementTree.tostring(root, encoding="unicode")


def _inherit(root: Element, name: str) -> None:
    """The labels' commonest value is written once."""
    labels = list(root.iter("text"))
    if labels and all(name in label.attrib for label in labels):
        root.set(name, usual := mode(label.attrib[name] for label in labels))
        for label in labels:
            if label.get(name) == usual:
                del label.attrib[name]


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
        elif name == "d":  # A tenth of a point is finer than a printer's dot, but too coarse for a marker's shape.
            yield name, "".join(_steps(value, 100 if "id" in element.attrib else 10))
        elif name in ("x", "y"):
            yield name, f"{round(float(value), 1):g}"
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


def _steps(path: str, fineness: int) -> Iterator[str]:
    """The path in steps from point to point, which are short. The points are rounded, so that no error adds up."""
    x = y = 0
    for command, numbers in _COMMAND.findall(path):
        places = [round(float(number) * fineness) for number in numbers.split()]
        steps = [place - (y if at % 2 else x) for at, place in enumerate(places)]
        x, y = places[-2:] or (x, y)  # After a "z" comes an "M".
        if command == "M":
            steps = places
        elif command == "L" and 0 in steps:
            command, steps = ("v", steps[1:]) if steps[1] else ("h", steps[:1])
        else:
            command = command.lower()
        yield command + " ".join(f"{step / fineness:g}" for step in steps)
