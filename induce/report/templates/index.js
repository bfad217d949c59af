const body = document.querySelector("tbody");
const rows = [...body.rows];
const headings = [...document.querySelectorAll("th")];
const { search, outcome, shown } = document.forms[0].elements;
const figure = document.querySelector("figure");
const collator = new Intl.Collator(undefined, { numeric: true });
const REACH = 12; // pixels from a mark's middle within which the pointer picks it

// Searching. A row's words are its name, the parts of that, its vowels and its labels.

const folded = (text) => text.normalize("NFC").toLowerCase();
const nameOf = (row) => row.cells[0].textContent;
const words = new Map(rows.map((row) => [row, folded(row.dataset.words).split(" ")]));
const known = new Set([...words.values()].flat());

// Only what is no whole word in any row is taken for the start of one, or a part of a name.
function holds(row, term) {
  if (known.has(term)) return words.get(row).includes(term);
  if ([...term].length < 2) return folded(nameOf(row)).startsWith(term);
  return folded(nameOf(row)).includes(term) || words.get(row).some((word) => word.startsWith(term));
}

function filter() {
  const query = folded(search.value).replace(/\bno (vowel )?harmony( found)?/, "none");
  const terms = query.split(/\s+/).filter(Boolean);
  for (const row of rows) {
    const wanted = !outcome.value || row.dataset.outcome === outcome.value;
    row.hidden = !(wanted && terms.every((term) => holds(row, term)));
    marks.get(nameOf(row))?.classList.toggle("excluded", row.hidden);
  }
  shown.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
}

// Sorting. Empty cells come last in either direction.

function sort(heading, order) {
  const sign = order === "descending" ? -1 : 1;
  const compare = "numeric" in heading.dataset ? (a, b) => a - b : collator.compare;
  const keyed = rows.map((row) => {
    const cell = row.cells[heading.cellIndex];
    return [cell?.dataset.value ?? cell?.textContent.trim() ?? "", row];
  });
  keyed.sort(([a], [b]) => (a === "") - (b === "") || sign * compare(a, b));
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  body.replaceChildren(...keyed.map(([, row]) => row));
}

// The plot. The mark nearest the pointer comes to the front and is named, and a click opens it.

const phone = matchMedia("screen and (max-width: 860px)");
const plots = figure && [figure.querySelector("svg"), document.querySelector("template").content.firstElementChild];
const label = document.querySelector(".picked-name");
let marks = new Map();
let picked;

function draw() {
  if (!figure) return;
  const plot = plots[Number(phone.matches)];
  figure.querySelector("svg").replaceWith(plot);
  // A mark's tooltip is its list's name, and then a line of figures.
  const tips = [...plot.querySelectorAll("g > title")];
  marks = new Map(tips.map((tip) => [tip.textContent.replace(/\n.*$/, ""), tip.closest("a") ?? tip.parentNode]));
}

function nearest({ clientX, clientY }) {
  let [least, found] = [REACH];
  for (const mark of marks.values()) {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    if (distance < least && !mark.classList.contains("excluded")) [least, found] = [distance, mark];
  }
  return found;
}

function pick(mark) {
  if (mark === picked) return;
  picked?.classList.remove("picked");
  picked = mark;
  label.hidden = !mark;
  figure.classList.toggle("linked", mark?.hasAttribute("href") ?? false);
  if (!mark) return;
  mark.classList.add("picked");
  mark.parentNode.append(mark);
  label.textContent = mark.textContent;
  const [spot, frame] = [mark, figure].map((each) => each.getBoundingClientRect());
  label.style.left = `${Math.max(0, Math.min(spot.x - frame.x + 14, frame.width - label.offsetWidth))}px`;
  label.style.top = `${spot.y - frame.y - label.offsetHeight - 6}px`;
}

function follow(event) {
  const mark = event.detail ? nearest(event) : undefined;
  if (!mark?.hasAttribute("href") || mark.contains(event.target)) return;
  event.preventDefault();
  location.href = mark.getAttribute("href");
}

// The state. The address holds it for Back and for bookmarks, and the tab for a report's link back.

function remember() {
  const sorted = document.querySelector("th[aria-sort]");
  const state = { search: search.value, verdict: outcome.value };
  if (sorted) Object.assign(state, { sort: sorted.cellIndex, order: sorted.getAttribute("aria-sort") });
  const text = new URLSearchParams(Object.entries(state).filter(([, value]) => value !== "")).toString();
  try {
    history.replaceState(null, "", `#${text}`);
    sessionStorage.setItem(location.pathname, text);
  } catch {} // a browser may forbid either
}

function restore() {
  let text = location.hash.slice(1);
  try {
    text ||= sessionStorage.getItem(location.pathname) ?? "";
  } catch {}
  const state = new URLSearchParams(text);
  search.value = state.get("search") ?? "";
  outcome.value = state.get("verdict") ?? "";
  outcome.selectedIndex = Math.max(outcome.selectedIndex, 0);
  const heading = headings[state.get("sort")];
  if (heading instanceof Element) sort(heading, state.get("order"));
  filter();
}

for (const heading of headings) {
  heading.addEventListener("click", () => {
    sort(heading, heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending");
    remember();
  });
}
document.forms[0].addEventListener("input", () => (filter(), remember()));
document.forms[0].addEventListener("submit", (event) => event.preventDefault());
figure?.addEventListener("mousemove", (event) => pick(nearest(event)));
figure?.addEventListener("mouseleave", () => pick());
figure?.addEventListener("click", follow);
phone.addEventListener("change", () => (draw(), filter()));
addEventListener("hashchange", restore);
draw();
restore();
