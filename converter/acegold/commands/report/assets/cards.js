// A card: a marked passage, a table of gold arguments, and a table of cases for each system.

const DEFAULT_PROPERTIES = { modality: "Asserted", polarity: "Positive", genericity: "Specific" };
const ARGUMENT_HEADINGS = ["Role", "Argument", "ACE head", "UD head", "Coreferent mentions"];
const CASE_HEADINGS = ["Scored", "Predicted", "Gold", "Outcome", "Earns"];

function getArgumentMarks({ mentions, role }) {
  return mentions.flatMap(([extent, aceHead, udHead], index) => [
    index === 0
      ? { span: extent, colour: "argument", role }
      : { span: extent, colour: "coreferent" },
    { span: aceHead, line: "ace-head" },
    { span: udHead, line: "ud-head" },
  ]);
}

// A side of a case is null, or a list of phrases: one, or a relation's two. A phrase is its span if
// the card has it, or else its text, and then any entity type.
const listSideSpans = (side) => (side ?? []).map(([value]) => Array.isArray(value) && value);
const isFalsePositive = (item) => getOutcome(item) === "false-positive";
const getPredictionMarks = (item) =>
  listSideSpans(item.predicted).map((span) => ({
    span,
    line: isFalsePositive(item) ? "wrong" : "highlighted",
  }));

// An event's card marks its gold from its own arguments. Any other has gold only in its cases.
function getGoldMarks({ kind, gold, gold_label: label }) {
  return listSideSpans(gold).map((span, index) => {
    if (kind === "entity") return { span, colour: "argument", role: label };
    if (kind === "relation") return { span, colour: "argument", role: `${label} ${index + 1}` };
    return { span, line: "highlighted" };
  });
}

const getCaseMarks = (item) => [...getPredictionMarks(item), ...getGoldMarks(item)];
const deduplicateMarks = (marks) => new Map(marks.map((m) => [JSON.stringify(m), m])).values();

const joinWithSpaces = (...children) =>
  flattenChildren(children).map((child, index) => [index > 0 && " ", child]);

function createArgumentRow(card, { role, mentions, elsewhere, heads_differ }) {
  const renderSpan = (span) => span && createPhrase(card, sliceText(card, span));
  const [[extent, aceHead, udHead, isCoordination], ...coreferent] = mentions;
  return createRow([
    role,
    renderSpan(extent),
    renderSpan(aceHead),
    joinWithSpaces(
      renderSpan(udHead),
      heads_differ && createChip("differs", "notable"),
      isCoordination && createChip("coordination"),
    ),
    joinWithSpaces(
      coreferent.map(([otherExtent, otherHead]) => renderSpan(otherHead ?? otherExtent)),
      elsewhere > 0 && createMuted(`${elsewhere} elsewhere`),
    ),
  ]);
}

// `properties` are an entity mention's.
function createSide(card, label, side, ...properties) {
  if (label === null) return null;
  const phrases = (side ?? []).map(([value, entityType], index) => [
    index > 0 && "→",
    value && createPhrase(card, Array.isArray(value) ? sliceText(card, value) : value),
    entityType && createMuted(entityType),
  ]);
  return joinWithSpaces(
    createElement("span", { class: "label" }, addLineBreaks(label)),
    phrases,
    properties.map((property) => property && createMuted(property)),
  );
}

function createCaseRow(card, item) {
  const { kind, cause, rule, outcomes, line } = item;
  const outcome = getOutcome(item);
  // A cause and a rule explain the outcome under the primary metric, which may differ from this metric's.
  const reason = outcome === item.outcome && (outcome === "ignored" ? rule : (cause ?? rule));
  const hitMetrics = Object.keys(outcomes).filter((metric) => outcomes[metric] === "hit");
  return createRow([
    joinWithSpaces(capitalize(kind), line && createMuted(`line ${line}`)),
    createSide(card, item.predicted_label, item.predicted, item.predicted_mention_type),
    createSide(card, item.gold_label, item.gold, item.gold_mention_type, item.nesting),
    joinWithSpaces(
      createChip(formatKey(outcome), outcome),
      view.metric && createMuted(`(${getMetric(item)})`),
      reason && reason !== outcome && createTerm(reason),
    ),
    hitMetrics.join(" "),
  ]);
}

function createPropertyChips(card) {
  if (card.task !== "events") return null;
  if (!card.is_gold) return createChip("predicted only", "false-positive");
  return [
    Object.entries(DEFAULT_PROPERTIES).map(
      ([name, value]) =>
        card[name] && createChip(card[name], card[name] === value ? "" : "notable"),
    ),
    card.tense && createChip(card.tense),
    IS_SCORED && card.cases.length === 0 && createChip("not scored", "unscored"),
  ];
}

function createCardHeader(card) {
  const link = createCardsLink({ search: card.id }, addLineBreaks(card.id));
  const sentence = card.sentenceIndex === null ? "no sentence" : `sentence ${card.sentenceIndex}`;
  return createElement(
    "div",
    { class: "bar" },
    createElement("h3", {}, addLineBreaks(card.type ?? capitalize(card.task))),
    createPropertyChips(card),
    createElement("span", { class: "location muted" }, link, ` · ${sentence} · ${card.split}`),
  );
}

// `rowFilter` says which rows to shade, and `patterns` are the search's.
function createCard(card, rowFilter, patterns) {
  const isSelected = (table, row) =>
    rowFilter.shades && rowFilter.table === table && rowFilter.mask[row.labelIndex];
  const cases = card.cases.filter((item) => item.outcome || isSelected("cases", item));
  const matches = patterns.flatMap((pattern) => findMatchSpans(card, pattern));
  const falsePositives = cases.filter(
    (item) => isFalsePositive(item) && (!view.system || item.system === view.system),
  );
  const goldMarks =
    card.task === "events" ? card.arguments.flatMap(getArgumentMarks) : cases.flatMap(getGoldMarks);
  const passage = createPassage(
    card,
    [
      { span: card.trigger, colour: "trigger" },
      ...matches.map((span) => ({ span, line: "match" })),
    ],
    [...deduplicateMarks([...goldMarks, ...falsePositives.flatMap(getPredictionMarks)])],
  );
  const createRows = (table, items, createItemRow, getMarks) =>
    items.map((item) => {
      const row = passage.linkRow(createItemRow(card, item), getMarks(item));
      row.classList.toggle("selected", Boolean(isSelected(table, item)));
      return row;
    });
  const goldRows = createRows("arguments", card.arguments, createArgumentRow, getArgumentMarks);
  return createElement(
    "article",
    { class: `panel card ${card.task}` },
    createCardHeader(card),
    card.text && passage.node,
    goldRows.length > 0 && createTable(ARGUMENT_HEADINGS, goldRows, "gold"),
    [...Map.groupBy(cases, ({ system }) => system)].map(([system, items]) => [
      IS_COMPARISON && createElement("h4", {}, addLineBreaks(system)),
      createTable(CASE_HEADINGS, createRows("cases", items, createCaseRow, getCaseMarks), "cases"),
    ]),
  );
}
