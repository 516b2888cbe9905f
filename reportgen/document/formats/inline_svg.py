"""A chart as part of a page that a browser reads."""

import re

from markupsafe import Markup, escape

TAG = re.compile(r"<[^<>]+>")
ID_OR_USE = re.compile(r'( id="| href="#|="url\(#)')


def inline(svg: str, name: str, alt: str, attributes: str = "") -> Markup:
    """Inline, because an <img> gets none of the page's fonts. Ids are made unique to the figure."""
    svg = TAG.sub(lambda tag: ID_OR_USE.sub(rf"\1{name}-", tag[0]), svg.removeprefix("<svg "))
    return Markup(f'<svg role="img" aria-label="{escape(alt)}"{attributes} {svg}')


def with_narrow(svg: str, narrow: str | None, name: str, alt: str) -> Markup:
    """The narrow one is hidden by its own style, so that a user's style sheets need not know of it."""
    wide = inline(svg, name, alt)
    return wide + inline(narrow, f"{name}-narrow", alt, ' class="for-phone" style="display: none"') if narrow else wide
