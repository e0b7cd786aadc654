// DOM helpers and formatting. A string child becomes a text node, so no text is parsed as markup.

const getElement = (id) => document.getElementById(id);
const flattenChildren = (children) => children.flat(Infinity).filter(Boolean);
const setChildren = (node, ...children) => node.replaceChildren(...flattenChildren(children));

// A falsy attribute is omitted, and a function is an event handler.
function createElement(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value) node.setAttribute(name, value);
  }
  setChildren(node, children);
  return node;
}

const createMuted = (...children) => createElement("span", { class: "muted" }, children);
const createChip = (label, kind = "") => createElement("span", { class: `chip ${kind}` }, label);
const wrapEach = (tag, items) => items.map((item) => createElement(tag, {}, item));
const createRow = (cells) => createElement("tr", {}, wrapEach("td", cells));
const createNotes = (lines) => createElement("ul", { class: "notes" }, wrapEach("li", lines));
const createPanel = (title, ...children) =>
  createElement("figure", { class: "panel" }, createElement("h3", {}, title), children);

// Browsers see Life.Die or runs/bert_large as one word, and would break it at any letter.
const splitAtSeparators = (name) => name.split(/(?<=[./_])/);
const addLineBreaks = (name) =>
  splitAtSeparators(name).map((part) => [part, createElement("wbr", {})]);

// A heading is a string or a `th`. Each cell gets a copy of it, to show in a narrow viewport.
function createTable(headings, rows, className) {
  const headingCells = headings.map((heading) =>
    heading instanceof Node ? heading : createElement("th", {}, addLineBreaks(heading)),
  );
  headingCells.forEach(({ textContent }, index) => {
    const heading = splitAtSeparators(textContent).join("\u200b");
    for (const { cells } of rows) cells[index].dataset.heading = heading;
  });
  const head = createElement("thead", {}, createElement("tr", {}, headingCells));
  return createElement("table", { class: className }, head, createElement("tbody", {}, rows));
}

// `options` are pairs of a value and a label. A `value` that is not among them is added.
function setMenuOptions(menu, options, value) {
  const pairs = options.some(([key]) => key === value) ? options : [...options, [value, value]];
  const isCurrent =
    menu.length === pairs.length && pairs.every(([key], i) => menu[i].value === key);
  if (!isCurrent) menu.replaceChildren(...pairs.map(([key, label]) => new Option(label, key)));
  menu.value = value;
}

const toOptions = (values, format = String) => values.map((value) => [value, format(value)]);

const NUMBER_FORMAT = new Intl.NumberFormat("en");
const formatNumber = (value) => NUMBER_FORMAT.format(value);
const formatCount = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
const formatPercent = (value) => value.toFixed(2);
const formatKey = (key) =>
  key.replace(/[_-]/g, " ").replace(/\b(ace|ud)\b/g, (name) => name.toUpperCase());
const capitalize = (word) => word[0].toUpperCase() + word.slice(1);
