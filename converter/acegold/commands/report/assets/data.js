// The page's data. `encoding.py` describes how a row is split into labels and details.

const data = JSON.parse(getElement("data").textContent);
const LANGUAGES = Object.keys(data.stats.languages);
const IS_SCORED = data.systems.length > 0;
const IS_COMPARISON = data.systems.length > 1;
// The metrics and the tasks that any system is scored on.
const METRICS = Object.keys(data.terms.metrics ?? {});
const TASKS = [...new Set(METRICS.map((metric) => data.terms.metric_tasks[metric]))];
const HAS_ONLY_EVENTS = TASKS.every((task) => task === "events");

const zipFields = (fields, values) => Object.fromEntries(fields.map((f, i) => [f, values[i]]));

// A label that a model invented must survive a round trip through the URL.
const sanitizeLabel = (label) => (label === null ? null : label.toWellFormed() || "(empty)");

function decodeLabels(name) {
  const { label_fields, labels } = data.tables[name];
  return labels.map((values) => zipFields(label_fields, values));
}

// Each distinct combination of labels, with the `count` of rows that have it.
const LABELS = {
  cards: decodeLabels("cards"),
  arguments: decodeLabels("arguments"),
  cases: decodeLabels("cases"),
};
for (const labels of LABELS.cases) {
  labels.outcomes = Object.fromEntries(labels.outcomes);
  const system = data.systems.find(({ name }) => name === labels.system);
  labels.primaryMetric = system.primary_metrics[labels.kind];
  for (const field of ["type", "role", "predicted_mention_type"]) {
    labels[field] = sanitizeLabel(labels[field]);
  }
}

const sumCounts = (labelSets) => labelSets.reduce((sum, { count }) => sum + count, 0);

// An entry for each card. `labelIndex`, `arguments` and `cases` are indices into `LABELS`.
const ENTRIES = [];
const DOCUMENT_IDS = [];
for (const [docId, cards] of JSON.parse(getElement("index").textContent)) {
  DOCUMENT_IDS.push(docId);
  for (const [id, sentenceIndex, text, labelIndex, roles, cases] of cards) {
    const line = ENTRIES.length;
    ENTRIES.push({ line, docId, id, sentenceIndex, text, labelIndex, arguments: roles, cases });
  }
}
const DETAIL_LINES = getElement("details").textContent.split("\n");

// The card of an entry, with all its fields and rows.
function loadCard(entry) {
  const [details, argumentDetails, caseDetails] = JSON.parse(DETAIL_LINES[entry.line]);
  const decodeRow = (name, labelIndex, values) => ({
    labelIndex,
    ...LABELS[name][labelIndex],
    ...zipFields(data.tables[name].detail_fields, values),
  });
  const decodeRows = (name, rows) => rows.map((row, i) => decodeRow(name, entry[name][i], row));
  return {
    ...entry,
    ...decodeRow("cards", entry.labelIndex, details),
    arguments: decodeRows("arguments", argumentDetails),
    cases: decodeRows("cases", caseDetails),
    // Offsets count code points, while a JavaScript string counts UTF-16 code units.
    characters: Array.from(entry.text),
  };
}
