"""A table of counts as a heat map: the confusion matrix, and any other whose rows are classes."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from msgspec import Struct, json

from reportgen.document.charts.canvas import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    PALE,
    SMALL,
    TEXT,
    Box,
    Canvas,
    letter,
    tint,
    widest,
    wrap,
)

AXIS = 14.0  # Room for an axis's title.
SMALLEST_TEXT = 5.5
SHADES = 12
MANY = 12  # With more rows, a count of zero is left blank.
FEW = 6  # With no more rows and columns, the eye finds a cell's names unaided.


class MatrixChart(Struct, frozen=True, kw_only=True):
    rows: Sequence[str]
    columns: Sequence[str]
    shares: Sequence[Sequence[float]]  # Of the row's total.
    counts: Sequence[Sequence[str]]
    right: Collection[tuple[int, int]]  # The cells that are no errors.
    row_title: str
    column_title: str

    def fits(self, width: float) -> bool:
        """Whether the rows and the columns can both be named in full."""
        margin, cell = self._measure(width, self.rows)
        return widest(self.rows) <= margin - AXIS and widest(self._heads(cell), SMALL) <= cell and not self._cut(cell)

    def lettered(self, width: float) -> bool:
        """Whether the columns go by WEKA's letters, for lack of room."""
        return self.rows == self.columns and self._cut(self._measure(width, self.rows)[1])

    def numbered(self, width: float) -> bool:
        """Whether the cells are large enough to show their counts."""
        return self._count_size(self._measure(width, self._row_names(width))[1]) >= SMALLEST_TEXT

    def has_readout(self, width: float) -> bool:
        """Whether a page names the cell that is pointed at. It need not where the chart says it all."""
        return not (max(len(self.rows), len(self.columns)) <= FEW and self.fits(width) and self.numbered(width))

    def cells_json(self, width: float) -> str:
        """What a page's script needs to name the cell at a point."""
        if not self.has_readout(width):
            return ""
        cells = {
            "rows": list(self.rows),
            "columns": list(self.columns),
            "counts": [{at: count for at, count in enumerate(line) if count != "0"} for line in self.counts],
            "titles": [self.row_title, self.column_title],
            "first": [round(length, 4) for length in self._layout(width, self._row_names(width))[2]],
        }
        return json.encode(cells).decode()

    def _layout(self, width: float, names: Sequence[str]) -> tuple[float, list[str], Box]:
        """The left margin, the columns' heads and the first cell."""
        margin, cell = self._measure(width, names)
        tall = min(cell, max(19.0, min(30.0, 130 / len(self.rows))))
        heads = [letter(index) for index in range(len(self.rows))] if self.lettered(width) else self._heads(cell)
        top = AXIS + 4 + 10 * max(head.count("\n") + 1 for head in heads)
        return margin, heads, (margin + (width - margin - cell * len(self.columns)) / 2, top, cell, tall)

    def __call__(self, canvas: Canvas) -> None:
        names = self._row_names(canvas.width)
        margin, heads, (left, top, cell, tall) = self._layout(canvas.width, names)
        canvas.set_height(top + tall * len(self.rows) + 1)
        canvas.text(left + cell * len(self.columns) / 2, 6, self.column_title, color=GREY)
        canvas.text(left - margin + 5, top + tall * len(self.rows) / 2, self.row_title, color=GREY, rotation=90)
        # In a very large matrix only every few rows and columns are named.
        step = 1 if tall >= SMALLEST_TEXT + 1 else int(11 // tall) + 1
        size = min(TEXT, tall * step - 1)
        head_size = min(TEXT, size, TEXT * (cell * step - 2) / widest(heads))
        for index in range(0, len(self.columns), step):
            canvas.text(left + cell * (index + 0.5), (top + AXIS) / 2 - 1, heads[index], size=head_size)
        for index in range(0, len(self.rows), step):
            name = wrap(names[index], margin - AXIS - 4, 2 if tall >= 19 else 1, size)
            canvas.text(left - 4, top + tall * (index + 0.5), name, "right", size)
        self._cells(canvas, (left, top, cell, tall))

    def _cells(self, canvas: Canvas, first: Box) -> None:
        left, top, wide, tall = first
        gap, size = min(1.5, tall / 14), self._count_size(wide)
        fills: dict[str, list[Box]] = defaultdict(list)
        canvas.boxes([(left, top, wide * len(self.columns), tall * len(self.rows))], PALE)
        for row, shares in enumerate(self.shares):
            for column, share in enumerate(shares):
                x, y = left + wide * column, top + tall * row
                fill, ink = _colours(share, (row, column) in self.right)
                if share:
                    fills[fill].append((x, y, wide, tall))
                if size >= SMALLEST_TEXT and (share or len(self.rows) <= MANY):
                    canvas.text(x + wide / 2, y + tall / 2, self.counts[row][column], size=size, color=ink)
        for fill, boxes in fills.items():
            if len(self.rows) <= MANY:
                canvas.boxes(boxes, fill)
            else:  # There may be thousands, and a thick line takes two points where a box takes five.
                canvas.lines([(x, y + h / 2, x + w, y + h / 2) for x, y, w, h in boxes], fill, lw=tall)
        right, bottom = left + wide * len(self.columns), top + tall * len(self.rows)
        across = [(left, top + tall * row, right, top + tall * row) for row in range(1, len(self.rows))]
        down = [(left + wide * at, top, left + wide * at, bottom) for at in range(1, len(self.columns))]
        canvas.lines(across + down, "white", lw=gap)

    def _measure(self, width: float, names: Sequence[str]) -> tuple[float, float]:
        """The width of the left margin and of a cell."""
        margin = AXIS + 5 + min(widest(names), width * (0.36 if len(self.rows) <= 20 else 0.2))
        return margin, min(max(64.0, min(110.0, widest(self.columns) + 6)), (width - margin - 3) / len(self.columns))

    def _heads(self, cell: float) -> list[str]:
        return [wrap(name, cell - 2, 2, SMALL) if widest([name], SMALL) > cell - 2 else name for name in self.columns]

    def _cut(self, cell: float) -> bool:
        """Whether a column's name would be shortened, or broken inside a word."""
        pairs = zip(self._heads(cell), self.columns, strict=True)
        return any(name not in (head, head.replace("\n", " "), _unbroken(head)) for head, name in pairs)

    def _row_names(self, width: float) -> Sequence[str]:
        if self.lettered(width):
            return [f"{name}  ({letter(index)})" for index, name in enumerate(self.rows)]
        return self.rows

    def _count_size(self, cell: float) -> float:
        longest = max((count for row in self.counts for count in row), key=len)
        return min(9.0, cell * 0.72, 9 * (cell - 2.5) / widest([longest], 9))


def _unbroken(head: str) -> str:
    return head.replace("-\n", "-").replace("_\n", "_").replace("/\n", "/")


def _colours(share: float, right: bool) -> tuple[str, str]:
    """The fill and the ink. A single error still shows, and errors stay light enough for dark digits."""
    if not share:
        return PALE, GREY
    level = round(share * SHADES) / SHADES
    if not right:
        return tint(ORANGE, 0.22 + 0.5 * level**0.7), INK
    # Mid blues suit neither ink, so they are stepped over.
    return (tint(BLUE, 0.6 + 0.4 * level), "white") if level >= 0.5 else (tint(BLUE, 0.2 + 0.7 * level), INK)
