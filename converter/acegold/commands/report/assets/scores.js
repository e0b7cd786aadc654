// The results of `acegold score` and `acegold compare`. Each count is a link to its cases.

const LADDER =
  "Each rung accepts more than the one above: the annotated span, that of any mention of its " +
  "entity, an extent or a span with that head, and the UD head too.";
const PUBLISHED_RUNG = " “published” counts as the benchmark's usual scorer does.";
const OCCURRENCES =
  "F1 if every such text were at its best or its worst occurrence. The other tables take the " +
  "occurrence that the signature names.";

// The tables of each task. A table's `source` is its field in a breakdown, and `filter` selects a
// row's cases. `name` is the prefix of its settings in the view.
const TASK_TABLES = {
  events: {
    title: "Triggers and arguments",
    kinds: { trigger: "triggers", argument: "arguments" },
    labelTables: [
      { name: "type", title: "By event type", source: "by_event_type", filter: "type" },
      { name: "role", title: "By role", source: "by_role", filter: "role" },
    ],
  },
  entities: {
    title: "Entity mentions",
    kinds: { entity: "entities" },
    labelTables: [
      { name: "entity-type", title: "By entity type", source: "by_entity_type", filter: "type" },
    ],
  },
  relations: {
    title: "Relations",
    kinds: { relation: "relations" },
    labelTables: [
      {
        name: "relation-type",
        title: "By relation type",
        source: "by_relation_type",
        filter: "type",
      },
    ],
  },
};
const CONFUSION_TABLES = {
  trigger: { name: "type", title: "Confused types", filter: "type" },
  argument: { name: "role", title: "Confused roles", filter: "role" },
  entity: { name: "entity-type", title: "Confused entity types", filter: "type" },
  relation: { name: "relation-type", title: "Confused relation types", filter: "type" },
};

const countOutcome = (cases, metric, outcome) =>
  sumCounts(cases.filter(({ outcomes }) => outcomes[metric] === outcome));

// A row of scores. `filters` keep its cases, which are among `cases`.
function buildScoreRow(label, score, filters, cases) {
  const missed = countOutcome(cases, filters.metric, "miss");
  const { matched: hits, predicted } = score;
  return { ...score, label, filters, hits, earned: hits, false: predicted - hits, missed };
}

const defineOutcomeColumn = (name, outcome) =>
  defineCountColumn(
    name,
    (row) => row[name],
    ({ filters }) => ({ ...filters, outcome }),
  );
// A preset can credit one gold item twice. Its hits and misses are then more than the gold.
const renderGoldCount = ({ gold, earned, missed, filters }) =>
  gold === earned + missed
    ? createCountLink(gold, { ...filters, outcome: "gold" })
    : formatNumber(gold);
const defineScoreColumns = (heading, renderLabel) => [
  defineColumn(heading, (row) => row.label, renderLabel),
  definePercentColumn("P", (row) => row.precision),
  definePercentColumn("R", (row) => row.recall),
  definePercentColumn("F1", (row) => row.f1),
  defineOutcomeColumn("hits", "hit"),
  defineOutcomeColumn("false", "false-positive"),
  defineOutcomeColumn("missed", "miss"),
  defineOutcomeColumn("predicted", "predicted"),
  defineColumn(
    "gold",
    (row) => row.gold,
    (_, row) => renderGoldCount(row),
  ),
];

// Here and below, `scope` is one system's results in one language: its `breakdown`, its primary
// `metrics` by kind, the label sets of its `cases`, and `base`, the filter for that system.
function createMetricsPanel(task, { breakdown, cases, base }) {
  const rows = listTaskMetrics(task, [breakdown.scores]).map((metric) =>
    buildScoreRow(metric, breakdown.scores[metric], { ...base, metric }, cases),
  );
  const { modality } = breakdown;
  return createPanel(
    TASK_TABLES[task].title,
    createStaticTable(defineScoreColumns("metric", createTerm), rows),
    task === "events" &&
      modality &&
      createMuted(`F1 of TC with the right modality: ${formatPercent(modality.f1)}`),
  );
}

// The metrics of `task` that any of `scoreSets` has.
const listTaskMetrics = (task, scoreSets) =>
  METRICS.filter(
    (metric) =>
      data.terms.metric_tasks[metric] === task && scoreSets.some((scores) => metric in scores),
  );

function createLabelPanel({ name, title, source, filter }, { breakdown, metrics, cases, base }) {
  const groups = breakdown[source];
  const choices = Object.keys(Object.values(groups)[0] ?? {});
  if (choices.length === 0) return createPanel(title, createEmptyNote());
  const defaultValue = choices.find((metric) => Object.values(metrics).includes(metric));
  const [metric, menu] = createSettingMenu(`${name}-metric`, "Metric", choices, defaultValue);
  const byLabel = Map.groupBy(cases, (item) => item[filter]);
  const rows = Object.entries(groups)
    .map(([key, scores]) => {
      const label = sanitizeLabel(key);
      const filters = { ...base, metric, [filter]: label };
      return buildScoreRow(label, scores[metric], filters, byLabel.get(label) ?? []);
    })
    .filter(({ predicted, gold }) => predicted + gold > 0);
  return createPanel(
    [title, choices.length > 1 && menu],
    createSortableTable(name, defineScoreColumns(filter, addLineBreaks), rows, "-gold"),
  );
}

// Entity mentions by a property of the gold: `name` is its filter, and `field` its field in a case.
// It has only recall, unless the system predicts it. A hit then needs the right value too, so one
// case can be wrong in two rows, and the table has no columns of errors.
function createPropertyPanel(name, field, groups, { metrics, cases, base }) {
  const metric = metrics.entity;
  const isPredicted = Object.values(groups).some((scores) => scores[metric].predicted !== null);
  const rows = Object.entries(groups).map(([key, scores]) => {
    const label = sanitizeLabel(key);
    const goldCases = cases.filter((item) => item[field] === label);
    const row = buildScoreRow(label, scores[metric], { ...base, metric, [name]: label }, goldCases);
    return { ...row, earned: countOutcome(goldCases, metric, "hit") };
  });
  const heading = formatKey(name);
  const columns = new Map(defineScoreColumns(heading, addLineBreaks).map((c) => [c.heading, c]));
  const definePredictedColumn = (column, getFilters) =>
    defineCountColumn(
      column,
      (row) => row[column],
      (row) => ({ ...getFilters(row), [`predicted-${name}`]: row.label }),
    );
  if (isPredicted) {
    for (const column of [
      definePredictedColumn("hits", ({ filters }) => ({ ...filters, outcome: "hit" })),
      definePredictedColumn("predicted", () => ({ ...base, metric, outcome: "predicted" })),
    ]) {
      columns.set(column.heading, column);
    }
  }
  const shown = isPredicted
    ? [heading, "P", "R", "F1", "hits", "predicted", "gold"]
    : [heading, "R", "hits", "missed", "gold"];
  const shownColumns = shown.map((key) => columns.get(key));
  return createPanel(`By ${heading}`, createSortableTable(name, shownColumns, rows, "-gold"));
}

function createCausesPanel(kind, plural, { breakdown, metrics, base }) {
  const { "false-positive": wrong = {}, miss = {} } = breakdown.causes[kind];
  const metric = metrics[kind];
  const defineCauseColumn = (heading, outcome, byCause) =>
    defineCountColumn(
      heading,
      (cause) => byCause[cause] ?? 0,
      (cause) => ({ ...base, metric, outcome, cause }),
    );
  const columns = [
    defineColumn("cause", String, createTerm),
    defineCauseColumn("false", "false-positive", wrong),
    defineCauseColumn("missed", "miss", miss),
  ];
  const causes = Object.keys({ ...wrong, ...miss });
  return createPanel(
    `Why ${plural} are wrong (${metric})`,
    createSortableTable(`${kind}-causes`, columns, causes, "-false"),
  );
}

// The false positives that have the right span and the wrong label, by the two labels.
function createConfusionsPanel(kind, { metrics, cases, base }) {
  const { name, title, filter } = CONFUSION_TABLES[kind];
  const [metric, cause] = [metrics[kind], `wrong-${filter}`];
  const confused = cases.filter(
    (item) => item.kind === kind && item.outcome === "false-positive" && item.cause === cause,
  );
  const pairs = Map.groupBy(confused, (item) => `${item.gold_label}\n${item.predicted_label}`);
  const columns = [
    defineColumn("gold", ([first]) => first.gold_label, addLineBreaks),
    defineColumn("predicted", ([first]) => first.predicted_label, addLineBreaks),
    defineCountColumn("count", sumCounts, ([first]) => ({
      ...{ ...base, metric, outcome: "false-positive", cause },
      ...{ [filter]: first[filter], gold: first.gold_label },
    })),
  ];
  const node = createPanel(
    title,
    createSortableTable(`${name}-confusions`, columns, [...pairs.values()], "-count"),
  );
  node.classList.add("confusions");
  return node;
}

// Null if no row of `groups` has a metric of `task`.
function createF1Panel(task, title, groups, caption) {
  const names = listTaskMetrics(task, Object.values(groups));
  if (names.length === 0) return null;
  const rows = Object.entries(groups).filter(([, scores]) => names.some((name) => name in scores));
  const metrics = names.map((name) => definePercentColumn(name, ([, scores]) => scores[name]?.f1));
  return createPanel(
    title,
    createStaticTable([defineColumn("F1", ([name]) => name), ...metrics], rows),
    createMuted(caption),
  );
}

function createComparisonPanel({ systems, notes }) {
  const renderInterval = ({ f1, low, high }) => [
    formatPercent(f1),
    " ",
    createMuted(`${formatPercent(low)}–${formatPercent(high)}`),
  ];
  const second = systems[1].scores;
  const columns = [
    defineColumn("metric", String, createTerm),
    ...systems.map(({ name, scores }) =>
      defineColumn(name, (metric) => scores[metric], renderInterval),
    ),
    defineColumn(
      "p",
      (metric) => second[metric].p,
      (p) => p.toFixed(4),
    ),
  ];
  return createPanel(
    "F1, its 95% interval, and a paired test",
    createStaticTable(columns, Object.keys(second)),
    createNotes(notes),
  );
}

function createDifferencesPanel({ systems }) {
  const columns = [
    ["false-positive", "false"],
    ["miss", "missed"],
  ].flatMap(([outcome, heading]) =>
    data.systems.map(({ name: system }) => {
      const cases = listCases(system);
      const countErrors = (metric) =>
        sumCounts(cases.filter((c) => c.outcomes[metric] === outcome && c.alone.includes(metric)));
      const getFilters = (metric) => ({ system, metric, outcome, alone: "yes" });
      return defineCountColumn(`${heading}: ${system}`, countErrors, getFilters);
    }),
  );
  return createPanel(
    "Errors that only one system makes",
    createStaticTable(
      [defineColumn("metric", String, createTerm), ...columns],
      Object.keys(systems[0].scores),
    ),
  );
}

const isInLanguage = (labels) => labels.language === view.language;
const listCases = (system) =>
  LABELS.cases.filter((labels) => labels.system === system && isInLanguage(labels));

function createTaskPanels(task, scope) {
  const { kinds, labelTables } = TASK_TABLES[task];
  const { ladder, ambiguous, best_case, worst_case, by_mention_type, by_nesting } = scope.breakdown;
  const extremes = { best: best_case, worst: worst_case };
  const f1Panels = [
    createF1Panel(task, "The ladder", ladder, [LADDER, ladder.published && PUBLISHED_RUNG]),
    worst_case &&
      createF1Panel(
        task,
        `Predicted texts that occur more than once: ${formatNumber(ambiguous)}`,
        extremes,
        OCCURRENCES,
      ),
  ];
  return [
    createMetricsPanel(task, scope),
    f1Panels.some(Boolean) && createElement("div", { class: "stack" }, f1Panels),
    Object.entries(kinds).map(([kind, plural]) => createCausesPanel(kind, plural, scope)),
    labelTables.map((table) => createLabelPanel(table, scope)),
    task === "entities" && [
      createPropertyPanel("mention-type", "gold_mention_type", by_mention_type, scope),
      createPropertyPanel("nesting", "nesting", by_nesting, scope),
    ],
    Object.keys(kinds).map((kind) => createConfusionsPanel(kind, scope)),
  ];
}

const createPanels = (kind, ...children) =>
  createElement("div", { class: `panels ${kind}` }, children);

function createSystemPanels({ name, breakdowns, primary_metrics: metrics }) {
  const breakdown = breakdowns[view.language];
  const base = { system: IS_COMPARISON && name };
  const scope = { breakdown, metrics, base, cases: listCases(name) };
  const tasks = TASKS.filter((task) => listTaskMetrics(task, [breakdown.scores]).length > 0);
  return tasks.map((task) => [
    tasks.length > 1 && createElement("h3", { class: "task" }, capitalize(task)),
    createPanels("", createTaskPanels(task, scope)),
  ]);
}

function renderScores() {
  const [name, menu] = createSettingMenu(
    "scores-of",
    "Scores of",
    data.systems.map((system) => system.name),
  );
  const system = data.systems.find((candidate) => candidate.name === name);
  const comparison = data.comparisons[view.language];
  const unscored = `No ${capitalize(view.language)} document was scored.`;
  setChildren(
    getElement("tables"),
    comparison &&
      createPanels(
        "systems",
        createComparisonPanel(comparison),
        createDifferencesPanel(comparison),
      ),
    IS_COMPARISON &&
      Object.keys(data.comparisons).length === 0 &&
      createElement("p", {}, "The systems share no metric, so they are not compared."),
    IS_COMPARISON && createElement("p", { class: "system-menu" }, menu),
    createNotes(system.notes),
    view.language in system.breakdowns
      ? createSystemPanels(system)
      : createElement("p", {}, unscored),
    createElement(
      "p",
      { class: "signature" },
      createMuted(
        system.breakdowns[view.language]?.coverage,
        " Signature: ",
        createElement("code", {}, system.signature),
      ),
    ),
  );
  setChildren(getElement("glossary"), createGlossary());
}
