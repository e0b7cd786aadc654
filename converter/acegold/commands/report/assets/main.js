// Renders the view and attaches the event handlers. This script runs last.

let renderedFigures = null;

function renderView() {
  readView();
  const focusedId = document.activeElement?.id;
  // The figures do not depend on the filters, so a filter need not render them again.
  if (renderedFigures !== buildFragment(NO_FILTERS)) {
    renderedFigures = buildFragment(NO_FILTERS);
    getElement("language").value = view.language;
    updateMenuOptions();
    renderAnalysis(data.stats.languages[view.language]);
    if (IS_SCORED) renderScores();
  }
  renderCards();
  getElement(focusedId)?.focus({ preventScroll: true });
}

function startPage() {
  const { segmentation, input_sha256 } = data.stats;
  getElement("provenance").textContent =
    `acegold ${data.version} · ${segmentation} sentences · input ${input_sha256.slice(0, 8)}`;
  const features = {
    languages: LANGUAGES.length > 1,
    scores: IS_SCORED,
    comparison: IS_COMPARISON,
    "only-events": HAS_ONLY_EVENTS,
    "other-tasks": !HAS_ONLY_EVENTS,
    entities: TASKS.includes("entities"),
    "mention-types": LABELS.cases.some((labels) => labels.predicted_mention_type),
  };
  for (const node of document.querySelectorAll("[data-needs]")) {
    node.hidden = !features[node.dataset.needs];
  }
  const [languageMenu, form] = ["language", "filters"].map(getElement);
  languageMenu.append(...LANGUAGES.map((name) => new Option(capitalize(name), name)));
  languageMenu.onchange = () => navigate({ ...NO_FILTERS, language: languageMenu.value });
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target: { id, type, checked, value } }) => {
    // Back undoes a whole query, not one character.
    const replace = id === "search" && Boolean(view.search && value);
    navigate({ [id]: type === "checkbox" ? checked && "yes" : value, page: "" }, { replace });
  };
  // These links only scroll, since following one would replace the view in the fragment.
  for (const link of document.querySelectorAll("a[href^='#']")) {
    link.onclick = (event) => {
      event.preventDefault();
      scrollAndFocus(link.hash.slice(1));
    };
  }
  createPagers();
  startHistory();
  setTimeout(foldInBackground);
}

startPage();
