// The filters: their form, the cards that they select, and the status line.

// The options of the Predictions menu: a label, and the outcomes of the cases that it selects.
const OUTCOMES = {
  all: ["all cards"],
  annotated: ["all event mentions"],
  scored: ["scored"],
  hit: ["hit", ["hit"]],
  error: ["any error", ["false-positive", "miss"]],
  "false-positive": ["false positive", ["false-positive"]],
  miss: ["miss", ["miss"]],
  predicted: ["hit or false positive", ["hit", "false-positive"]],
  gold: ["hit or miss", ["hit", "miss"]],
  repeat: ["repeat", ["repeat"]],
  ignored: ["ignored", ["ignored"]],
};
const DEFAULT_OUTCOME = LABELS.cases.length > 0 ? "scored" : "all";

const getMetric = (item, { metric } = view) =>
  Object.hasOwn(item.outcomes, metric) ? metric : item.primaryMetric;
const getOutcome = (item, settings = view) => item.outcomes[getMetric(item, settings)];

// Each predicate takes a row's labels, the value of its filter, and all the settings.
const fieldEquals = (field) => (labels, value) => labels[field] === value;
const hasRole = ({ role }, value) => Boolean(role) && (value === role || value === ANY_ROLE);
const CARD_PREDICATES = {
  language: fieldEquals("language"),
  task: fieldEquals("task"),
  split: fieldEquals("split"),
  genre: fieldEquals("genre"),
  modality: fieldEquals("modality"),
  differ: (card) => card.heads_differ,
  outcome: (card, outcome) => outcome !== "annotated" || card.is_gold,
};
const CASE_PREDICATES = {
  system: fieldEquals("system"),
  metric: (item, metric) => Object.hasOwn(item.outcomes, metric),
  cause: (item, cause, settings) =>
    item.cause === cause && getOutcome(item, settings) === item.outcome,
  gold: fieldEquals("gold_label"),
  "mention-type": fieldEquals("gold_mention_type"),
  "predicted-mention-type": fieldEquals("predicted_mention_type"),
  nesting: fieldEquals("nesting"),
  alone: (item, _, settings) => item.alone.includes(getMetric(item, settings)),
};
const TYPE_PREDICATE = { type: fieldEquals("type") };
const ROLE_PREDICATE = { role: hasRole };

const listActive = (predicates, settings) =>
  Object.entries(predicates).filter(([name]) => settings[name]);

// For each of `LABELS[table]`, whether it passes all the `predicates` whose filter is set.
function buildMask(table, predicates, settings) {
  const active = listActive(predicates, settings);
  return LABELS[table].map((labels) =>
    active.every(([name, predicate]) => predicate(labels, settings[name], settings)),
  );
}

// A card must pass `cardMask`, and have a row in `table` that passes `mask`, if there is a table.
// Type and Role apply to the cases, as in the tables of scores, or else to the gold.
function buildFilter(settings) {
  const [, outcomes] = OUTCOMES[settings.outcome];
  // Only an event's card has a type of its own.
  const isCaseType = settings.type && !LABELS.cards.some(({ type }) => type === settings.type);
  const hasCaseFilter = isCaseType || listActive(CASE_PREDICATES, settings).length > 0;
  if (["all", "annotated"].includes(settings.outcome) && !hasCaseFilter) {
    return {
      cardMask: buildMask("cards", { ...CARD_PREDICATES, ...TYPE_PREDICATE }, settings),
      table: settings.role && "arguments",
      mask: buildMask("arguments", ROLE_PREDICATE, settings),
      shades: Boolean(settings.role),
    };
  }
  const shades = Boolean(hasCaseFilter || outcomes || settings.type || settings.role);
  const hasOutcome = (item) => {
    const outcome = getOutcome(item, settings);
    return !shades || (outcomes ? outcomes.includes(outcome) : Boolean(outcome));
  };
  const predicates = { ...CASE_PREDICATES, ...TYPE_PREDICATE, ...ROLE_PREDICATE };
  return {
    cardMask: buildMask("cards", CARD_PREDICATES, settings),
    table: "cases",
    mask: buildMask("cases", { ...predicates, outcome: hasOutcome }, settings),
    shades,
  };
}

// The `candidates` that pass the filter, and the number of rows for which they do.
function applyFilter(candidates, { cardMask, table, mask }) {
  let rowCount = 0;
  const entries = candidates.filter((entry) => {
    if (!cardMask[entry.labelIndex]) return false;
    if (!table) return true;
    const previousCount = rowCount;
    for (const index of entry[table]) if (mask[index]) rowCount += 1;
    return rowCount > previousCount;
  });
  return { entries, rowCount };
}

const countEntries = (entries, predicate) =>
  entries.reduce((count, entry) => count + (predicate(LABELS.cards[entry.labelIndex]) ? 1 : 0), 0);

function formatStatus({ entries, rowCount }, { table, shades }) {
  const goldCount = countEntries(entries, (card) => card.is_gold);
  const total = data.stats.languages[view.language].by_split.total.event_mentions;
  const rows = formatCount(rowCount, table === "cases" ? "case" : "argument");
  const countTask = (task) => countEntries(entries, (card) => card.task === task);
  const predictedCount = countTask("events") - goldCount;
  const otherParts = Object.entries({ entities: "entity card", relations: "relation card" })
    .filter(([task]) => countTask(task) > 0)
    .map(([task, noun]) => formatCount(countTask(task), noun));
  const parts = [
    (countTask("events") > 0 || HAS_ONLY_EVENTS) &&
      `${formatNumber(goldCount)} of ${formatCount(total, "event mention")}`,
    predictedCount > 0 && `${formatNumber(predictedCount)} predicted only`,
    ...otherParts,
  ].filter(Boolean);
  const last = parts.pop() ?? "0 cards";
  return [
    shades && rowCount > 0 && [createElement("strong", {}, rows), " in "],
    parts.length > 0 ? `${parts.join(", ")}, and ${last}` : last,
  ];
}

// Links to the search results that the filters or the language hide.
function createSearchHints({ entries, hint }, visibleCount) {
  const links = LANGUAGES.map((language) => {
    const isCurrent = language === view.language;
    const total = countEntries(entries, (card) => card.language === language);
    const count = isCurrent ? total - visibleCount : total;
    const where = isCurrent ? "hidden by filters" : `in ${capitalize(language)}`;
    const text = `Show ${formatNumber(count)} ${where}`;
    return count > 0 && createCardsLink({ search: view.search, language }, text);
  });
  return [hint && createMuted(hint), links];
}

// When filters exclude each other, name each one without which there would be cards.
function createEmptyHints(candidates, settings, activeNames) {
  const names = activeNames.filter((name) => name !== "search");
  if (names.length < 2) return null;
  const links = names.map((name) => {
    const relaxed = { ...settings, page: "", [name]: name === "outcome" ? "all" : "" };
    const count = applyFilter(candidates, buildFilter(relaxed)).entries.length;
    const label = getElement(name).labels[0].childNodes;
    const title = [...label]
      .map((node) => node.nodeValue ?? "")
      .join("")
      .trim();
    const filters = Object.fromEntries(FILTERS.map((key) => [key, relaxed[key]]));
    return count > 0 && createCardsLink(filters, `Show ${formatNumber(count)} without “${title}”`);
  });
  return links.some(Boolean) && [createMuted("No card passes all these filters."), links];
}

// The options of each menu of the form, for the current language.
let menuOptions = {};

function updateMenuOptions() {
  const [cards, goldArguments, cases] = ["cards", "arguments", "cases"].map((table) =>
    LABELS[table].filter(isInLanguage),
  );
  const listOptions = (labelSets, field, format) => {
    const values = [...new Set(labelSets.map((labels) => labels[field]))].filter(Boolean).sort();
    return [["", "all"], ...toOptions(values, format)];
  };
  const roles = listOptions([...goldArguments, ...cases], "role");
  const primaryMetrics = data.systems.flatMap((system) => Object.values(system.primary_metrics));
  menuOptions = {
    split: listOptions(cards, "split"),
    genre: listOptions(cards, "genre"),
    type: listOptions([...cards, ...cases], "type"),
    task: listOptions(cards, "task"),
    role: roles.toSpliced(1, 0, [ANY_ROLE, "any argument"]),
    modality: listOptions(cards, "modality"),
    system: [["", "all"], ...toOptions(data.systems.map(({ name }) => name))],
    outcome: Object.entries(OUTCOMES).map(([value, [label]]) => [value, label]),
    metric: [["", [...new Set(primaryMetrics)].join(", ")], ...toOptions(METRICS)],
    cause: listOptions(cases, "cause", formatKey),
    gold: listOptions(cases, "gold_label"),
    "mention-type": listOptions(cases, "gold_mention_type"),
    "predicted-mention-type": listOptions(cases, "predicted_mention_type"),
    nesting: listOptions(cases, "nesting"),
  };
}

function renderForm(settings) {
  for (const field of getElement("filters").querySelectorAll("input, select")) {
    const value = settings[field.id] ?? "";
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (field.id in menuOptions) setMenuOptions(field, menuOptions[field.id], value);
    // Assigning the same text again would cancel an input method's composition.
    else if (field.value !== value) field.value = value;
  }
  const hasHeads = data.stats.languages[view.language].heads !== null;
  getElement("differ").disabled = !view.differ && !hasHeads;
}

function renderCards() {
  const outcome = Object.hasOwn(OUTCOMES, view.outcome) ? view.outcome : DEFAULT_OUTCOME;
  const settings = { ...view, outcome };
  const isActive = (name) =>
    name === "outcome" ? outcome !== "all" : name !== "page" && view[name];
  const activeNames = FILTERS.filter(isActive);
  const search = searchCards(view.search ?? "");
  const [candidates, filter] = [search?.entries ?? ENTRIES, buildFilter(settings)];
  const selection = applyFilter(candidates, filter);
  const { entries } = selection;
  renderForm(settings);
  setChildren(getElement("count"), formatStatus(selection, filter));
  setChildren(
    getElement("hints"),
    entries.length === 0 && createEmptyHints(candidates, settings, activeNames),
    search && createSearchHints(search, entries.length),
    activeNames.length > 0 && createCardsLink({}, "Clear filters"),
  );
  setChildren(
    getElement("cards"),
    paginate(entries).map((entry) => createCard(loadCard(entry), filter, search?.patterns ?? [])),
  );
}
