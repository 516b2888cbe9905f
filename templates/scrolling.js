// What scrolls sideways: the keyboard reaches it, its rows keep their names, and no number shows in part.
const PADDING = 3; // Of a cell, in pixels: so much of a column may be out of sight with no digit lost.
const MOST_FIXED = 0.58; // Of a table's visible width.

// A column of numbers shows whole or not at all. Its heading stays, as a sign that there is more.
function hideCutColumns(box) {
  const [top, ...rows] = box.querySelector("table").rows, fixed = top.cells[box.matches(".two-fixed") ? 1 : 0];
  const start = fixed.getBoundingClientRect().right - PADDING, end = box.getBoundingClientRect().right + PADDING;
  const changed = [...top.cells].slice(1).filter((head) => {
    const { left, right, width } = head.getBoundingClientRect();
    const straddles = [start, end].some((edge) => left < edge && right > edge);
    return (head.matches(".n") && width <= end - start && straddles) !== head.hasAttribute("data-cut");
  });
  for (const head of changed) {
    const cut = head.toggleAttribute("data-cut");
    for (const row of rows) row.cells[head.cellIndex]?.classList.toggle("cut", cut);
  }
}

// The table comes to rest with a whole column beside the fixed ones.
function fixColumns(box) {
  const [first, second = 0] = [...box.querySelector("tr").cells].map((head) => head.offsetWidth);
  const both = box.matches(".repeats") && first + second < MOST_FIXED * box.clientWidth;
  box.classList.toggle("two-fixed", both);
  box.style.setProperty("--first", `${first}px`);
  box.style.scrollPaddingLeft = `${both ? first + second : first}px`;
}

// Where the first column repeats, as a cohort does for each model, it takes the second to tell the rows apart.
function repeats(table) {
  const names = [...table.rows].map((row) => row.cells[0].textContent);
  return new Set(names).size < names.length && Boolean(table.rows[0].cells[1]?.matches(":not(.n)"));
}

function hideCutNumbers(box) {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) if (walker.currentNode.parentElement.matches("pre")) texts.push(walker.currentNode);
  const wrapped = (part, at) => (at % 2 ? Object.assign(document.createElement("span"), { textContent: part }) : part);
  for (const text of texts) text.replaceWith(...text.data.split(/(-?\d[\d.,]*)/).map(wrapped));
  const edges = new IntersectionObserver((entries) => {
    for (const { target, intersectionRatio: seen } of entries) target.classList.toggle("cut", seen > 0 && seen < 0.99);
  }, { root: box, threshold: [0, 0.01, 0.99] });
  for (const number of box.querySelectorAll("pre span")) edges.observe(number);
}

const watched = new WeakSet();
const sizes = new ResizeObserver((entries) => {
  for (const box of new Set(entries.map(({ target }) => target.closest(".scroll, .lines") ?? target))) {
    const scrolls = box.scrollWidth > box.clientWidth;
    if (scrolls) box.tabIndex = 0; // Not every browser lets the keyboard reach it otherwise.
    else if (!box.matches("[role=application]")) box.removeAttribute("tabindex");
    if (box.matches(".table > *")) {
      fixColumns(box);
      hideCutColumns(box);
    } else if (scrolls && box.matches(".lines, pre") && !watched.has(box)) {
      watched.add(box);
      hideCutNumbers(box);
    }
  }
});

for (const table of document.querySelectorAll(".table > .scroll > table")) {
  table.parentElement.classList.toggle("repeats", repeats(table));
  table.parentElement.addEventListener("scroll", ({ target }) => hideCutColumns(target), { passive: true });
}
for (const part of document.querySelectorAll("main :is(.scroll, .scroll > table, .lines, pre)")) sizes.observe(part);
