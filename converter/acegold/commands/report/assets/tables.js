// Tables of numbers. The view stores their sort order and settings.

const COLLAPSED_ROW_COUNT = 10;
// A table with more columns does not fit a phone.
const MAX_NARROW_COLUMNS = 5;

// A column has a heading, a function from a row to its value, and one to render that value.
const defineColumn = (heading, value, render = (cell) => cell) => ({ heading, value, render });
const definePercentColumn = (heading, value) =>
  defineColumn(heading, value, (cell) => cell !== undefined && formatPercent(cell));
// `filters` gives, for a row, the filters that keep the cases that were counted.
const defineCountColumn = (heading, value, filters) =>
  defineColumn(heading, value, (count, row) => createCountLink(count, filters(row)));

const createEmptyNote = () => createElement("p", { class: "muted" }, "None.");

function createStaticTable(columns, rows, headings = columns.map(({ heading }) => heading)) {
  const renderCells = (row) => columns.map(({ value, render }) => render(value(row), row));
  const kind = columns.length > MAX_NARROW_COLUMNS ? "numbers wrapping" : "numbers";
  return createTable(
    headings,
    rows.map((row) => createRow(renderCells(row))),
    kind,
  );
}

// The view has its order as `NAME-sort`: a column's heading, after a "-" if it descends.
function createSortableTable(name, columns, rows, defaultOrder) {
  if (rows.length === 0) return createEmptyNote();
  const findColumn = (order) => columns.find(({ heading }) => heading === order?.replace(/^-/, ""));
  const order = findColumn(view[`${name}-sort`]) ? view[`${name}-sort`] : defaultOrder;
  const [sortColumn, descends] = [findColumn(order), order.startsWith("-")];
  const compare = (a, b) => (a > b) - (a < b);
  const sorted = rows.toSorted(
    (a, b) => compare(sortColumn.value(a), sortColumn.value(b)) * (descends ? -1 : 1),
  );
  const headings = columns.map((column, index) => {
    const willDescend =
      column === sortColumn ? !descends : typeof column.value(rows[0]) === "number";
    const onclick = () => navigate({ [`${name}-sort`]: (willDescend ? "-" : "") + column.heading });
    const button = createElement(
      "button",
      { id: `${name}-sort-${index}`, onclick },
      column.heading,
    );
    return createElement(
      "th",
      { "aria-sort": column === sortColumn && (descends ? "descending" : "ascending") },
      button,
    );
  });
  const isExpanded = Boolean(view[`${name}-rows`]);
  const onclick = () => navigate({ [`${name}-rows`]: !isExpanded && "all" });
  const label = isExpanded
    ? `Show only ${COLLAPSED_ROW_COUNT} rows`
    : `Show all ${formatNumber(rows.length)} rows`;
  return [
    createStaticTable(
      columns,
      isExpanded ? sorted : sorted.slice(0, COLLAPSED_ROW_COUNT),
      headings,
    ),
    rows.length > COLLAPSED_ROW_COUNT &&
      createElement("button", { id: `${name}-rows`, class: "row-toggle", onclick }, label),
  ];
}

// A menu for one of the tables' settings, and the value that it has.
function createSettingMenu(name, label, values, defaultValue = values[0]) {
  const value = values.includes(view[name]) ? view[name] : defaultValue;
  const menu = createElement("select", {
    id: name,
    onchange: () => navigate({ [name]: menu.value }),
  });
  setMenuOptions(menu, toOptions(values), value);
  return [value, createElement("label", {}, `${label} `, menu)];
}
