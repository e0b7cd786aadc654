// The glossary, and the terms that link to its definitions.

const OUTCOME_TERMS = {
  hit: "A prediction that is matched with a gold item: a trigger, argument, entity or relation.",
  "false-positive": "A prediction that is matched with none. The tables call it “false”.",
  miss: "A gold item that no prediction is matched with.",
  repeat: "A prediction that only says again what another says. It is not counted.",
  ignored: "A prediction that the settings leave out. It is not counted.",
  case: "One scored row of a card: a prediction, or a miss.",
  earns: "The metrics under which a prediction is a hit.",
  "P, R, F1":
    "Precision (hits ÷ predicted), recall (hits ÷ gold) and their harmonic mean, in percent.",
};
const RULES = "Rules: why a prediction is a hit, or is ignored";
const GLOSSARY = {
  Metrics: data.terms.metrics,
  Outcomes: OUTCOME_TERMS,
  "Causes of errors": data.terms.causes,
  [RULES]: { coreferent: "The rule holds for another mention of the entity.", ...data.terms.rules },
};

function createTerm(name) {
  const [, rule] = name.split("coreferent-");
  if (rule in GLOSSARY[RULES]) return [createTerm("coreferent"), createTerm(rule)];
  // As a reason, "repeat" is the cause and not the outcome.
  const title = Object.values(GLOSSARY).findLast((terms) => name in terms)?.[name];
  return createElement("abbr", { title }, formatKey(name));
}

function createGlossary() {
  const groups = Object.entries(GLOSSARY).map(([title, terms]) => {
    const entries = Object.entries(terms).map(([name, meaning]) => [
      createElement("dt", {}, formatKey(name)),
      createElement("dd", {}, meaning),
    ]);
    return createElement(
      "div",
      {},
      createElement("h3", {}, title),
      createElement("dl", {}, entries),
    );
  });
  return createElement("div", { class: "panels" }, groups);
}
