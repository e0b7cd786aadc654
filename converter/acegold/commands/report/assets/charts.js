// The figures of `acegold stats`, as bar charts.

function createBar(kind, width) {
  const node = createElement("div", { class: kind });
  node.style.width = `${width}%`;
  return node;
}

function createChartRow(label, bars, value, ...secondaryValues) {
  return createElement(
    "div",
    { class: "row" },
    createElement("span", { class: "label" }, label),
    createElement("div", { class: "track" }, bars),
    createElement("span", { class: "value" }, value),
    secondaryValues.map((text) => createElement("span", { class: "value muted" }, text)),
  );
}

// Every share is drawn on the same scale, from 0 to 100.
function createShareRow({ label, count, total, percent: ours, paper }) {
  const bars = [createBar("ours", ours ?? 0), paper !== null && createBar("paper", paper)];
  const published = paper === null ? "" : `paper ${paper}%`;
  const value = ours === null ? "n/a" : `${formatPercent(ours)}%`;
  return createChartRow(
    label,
    bars,
    value,
    `${formatNumber(count)} of ${formatNumber(total)}`,
    published,
  );
}

function createShareGroup(title, shares) {
  return [createElement("h4", {}, title), Object.values(shares).map(createShareRow)];
}

const createChart = (...groups) => createElement("div", { class: "chart" }, groups);
const createVariantGroups = (shares) =>
  Object.entries(shares).map(([key, group]) => createShareGroup(capitalize(formatKey(key)), group));

function createSharePanels({ table_1, table_2, heads, modality }) {
  return [
    createPanel(
      "Table 1: arguments by their distinct references in the sentence",
      createChart(createVariantGroups(table_1)),
    ),
    createPanel(
      "Table 2: among several references, the argument is…",
      createChart(createVariantGroups(table_2)),
    ),
    createPanel(
      "Heads and modality",
      createChart(
        heads
          ? createShareGroup("Distinct phrases whose ACE head and UD head differ", heads)
          : createElement("h4", {}, "No UD heads to compare"),
        createShareGroup("Modality Other", modality),
      ),
    ),
  ];
}

const GOLD_ONLY = { outcome: IS_SCORED && "annotated" };
const createGoldLink = (count, filters) => createCountLink(count, { ...GOLD_ONLY, ...filters });

function createTypeChart(counts) {
  const types = Object.entries(counts);
  const maxCount = Math.max(...types.map(([, row]) => row.event_mentions));
  const rows = types.map(([type, row]) =>
    createChartRow(
      type,
      createBar("ours", (100 * row.event_mentions) / maxCount),
      createGoldLink(row.event_mentions, { type }),
      [createGoldLink(row.modality_other, { type, modality: "Other" }), " Other"],
      [createGoldLink(row.arguments, { type, role: ANY_ROLE }), " arguments"],
    ),
  );
  return createChart(rows.length > 0 && createElement("h4", {}, "Event mentions by type"), rows);
}

// `filter` is `split` or `genre`. Documents, sentences and mentions have no cards to lead to.
function createCountTable(filter, counts) {
  const rows = Object.entries(counts);
  const linked = { event_mentions: GOLD_ONLY, arguments: { ...GOLD_ONLY, role: ANY_ROLE } };
  const columns = Object.keys(rows[0][1]).map((name) => {
    const [heading, value] = [formatKey(name), ([, row]) => row[name]];
    const filters = ([group]) => ({ [filter]: group !== "total" && group, ...linked[name] });
    return name in linked
      ? defineCountColumn(heading, value, filters)
      : defineColumn(heading, value, formatNumber);
  });
  return createStaticTable([defineColumn(filter, ([group]) => group), ...columns], rows);
}

function renderAnalysis(analysis) {
  const { documents, event_mentions, arguments: argumentCount } = analysis.by_split.total;
  const counts = { document: documents, "event mention": event_mentions, argument: argumentCount };
  const sizes = Object.entries(counts).map(([noun, count]) => formatCount(count, noun));
  setChildren(getElement("sizes"), [...sizes, "all splits"].join(" · "));
  setChildren(
    getElement("charts"),
    createNotes(analysis.notes),
    createElement(
      "div",
      { class: "panels shares" },
      event_mentions > 0 && createSharePanels(analysis),
    ),
  );
  const tables = [
    createCountTable("split", analysis.by_split),
    createCountTable("genre", analysis.by_genre),
  ];
  setChildren(
    getElement("counts"),
    createElement("div", { class: "stack" }, tables),
    createTypeChart(analysis.by_event_type),
  );
}
