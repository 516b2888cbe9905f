"""The PDF, laid out by WeasyPrint from the same page as the HTML."""

from pathlib import Path

from markupsafe import Markup

from reportgen.document.formats.html import page
from reportgen.document.formats.job import Job
from reportgen.document.formats.typesetting import CHART, PdfSource
from reportgen.document.korean import with_whole_words


def render(job: Job, path: Path) -> dict[Path, bytes]:
    addresses = {name: CHART.format(place) for place, name in enumerate(job.canvases)}
    image = Markup('<img src="{}" alt="{}">')
    source = PdfSource(
        html=with_whole_words(page(job, "pdf", lambda figure: image.format(addresses[figure.name], figure.alt))),
        sizes=[(canvas.width, canvas.height) for canvas in job.canvases.values()],
        lettering="".join(canvas.lettering for canvas in job.canvases.values()),
        archival=job.settings.pdf.archival,
        built_in=not job.settings.templates,
    )
    return {path: job.typeset(source, lambda: _charts(job))}


def _charts(job: Job) -> list[str]:
    """They may be drawn while another process lays out the pages, which leaves time for the HTML's too."""
    if job.also_html:
        _ = job.narrow_svgs
    return list(job.svgs.values())
