// Names the cell of a matrix that is pointed at, tapped, or reached with the arrow keys.
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function frame(svg, width, height, stroke, thickness) {
  const rect = document.createElementNS(svg.namespaceURI, "rect");
  const attributes = { width, height, stroke, "stroke-width": thickness, fill: "none", class: "cursor", visibility: "hidden" };
  for (const [name, value] of Object.entries(attributes)) rect.setAttribute(name, value);
  return svg.appendChild(rect);
}

function line(title, value) {
  const span = document.createElement("span"), strong = document.createElement("b");
  strong.textContent = value;
  span.append(`${title}: `, strong, " ");
  return span;
}

function enhance(figure) {
  const { rows, columns, counts, titles, first: [left, top, wide, tall] } = JSON.parse(figure.dataset.cells);
  const svg = figure.querySelector("svg"), area = svg.parentElement, readout = document.createElement("output");
  const frames = [frame(svg, wide, tall, "white", 3.5), frame(svg, wide, tall, "black", 1.5)];
  let current = null;

  function show(row, column) {
    if (!(row in rows && column in columns) || `${current}` === `${[row, column]}`) return;
    current = [row, column];
    const place = { x: left + wide * column, y: top + tall * row, visibility: "visible" };
    for (const rect of frames) for (const [name, value] of Object.entries(place)) rect.setAttribute(name, value);
    const count = line(figure.dataset.count, counts[row][column] ?? "0");
    readout.replaceChildren(line(titles[0], rows[row]), line(titles[1], columns[column]), count);
    readout.classList.add("filled");
  }

  function point(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    show(Math.floor((y - top) / tall), Math.floor((x - left) / wide));
  }

  function step(event) {
    if (!(event.key in STEPS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(...STEPS[event.key].map((by, axis) => (current ? current[axis] + by : 0)));
    frames[0].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  readout.className = "cell-names";
  readout.textContent = figure.dataset.hint;
  area.after(readout);
  area.tabIndex = 0;
  area.setAttribute("role", "application"); // So that a screen reader passes the arrow keys on.
  area.setAttribute("aria-label", figure.dataset.hint);
  area.addEventListener("keydown", step);
  area.addEventListener("focus", () => current || show(0, 0));
  for (const type of ["pointermove", "pointerdown"]) svg.addEventListener(type, point);
}

document.querySelectorAll("figure[data-cells]").forEach(enhance);
