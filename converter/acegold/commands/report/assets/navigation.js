// The view (language, filters, page and table settings) and the history. The view is stored in the
// URL's fragment, so that a reload, Back and a copied link all restore it.

const DEFAULT_LANGUAGE =
  LANGUAGES.find((name) => data.systems[0]?.breakdowns[name]) ?? LANGUAGES[0];
// A link to cards replaces these settings. It keeps the language and the tables' settings.
const FILTERS = [
  ...["search", "split", "genre", "type", "role", "modality", "differ"],
  ...["system", "outcome", "metric", "cause", "gold", "alone", "page"],
  ...["task", "mention-type", "predicted-mention-type", "nesting"],
];
const ANY_ROLE = "(any)";
const NO_FILTERS = Object.fromEntries(FILTERS.map((name) => [name, ""]));

let view = {};

function readView() {
  view = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!LANGUAGES.includes(view.language)) view.language = DEFAULT_LANGUAGE;
}

function buildFragment(changes) {
  const settings = Object.entries({ ...view, ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(settings)}`;
}

// The scroll offset and focus of each history entry that was left, by the key in its state.
const savedPositions = new Map();
let historyKey = null;

// A view always renders the same tree, so child indices identify an element that is rebuilt.
const getNodePath = (node) =>
  node.parentElement
    ? [...getNodePath(node.parentElement), [...node.parentElement.children].indexOf(node)]
    : [];

function savePosition() {
  savedPositions.set(historyKey, { top: scrollY, focusPath: getNodePath(document.activeElement) });
}

function navigate(changes, { replace = false } = {}) {
  const fragment = buildFragment(changes);
  if (fragment !== location.hash) {
    if (!replace) {
      savePosition();
      historyKey = Math.random();
    }
    history[replace ? "replaceState" : "pushState"](historyKey, "", fragment);
  }
  renderView();
}

// Render the current history entry: on load, after Back or Forward, or when a link is pasted.
function enterHistoryEntry() {
  historyKey = history.state ?? Math.random();
  history.replaceState(historyKey, "");
  renderView();
  const position = savedPositions.get(historyKey);
  if (position) {
    const root = document.documentElement;
    document.activeElement.blur();
    position.focusPath.reduce((node, i) => node?.children[i], root)?.focus({ preventScroll: true });
    scrollTo({ top: position.top });
  } else if (FILTERS.some((name) => view[name])) {
    scrollAndFocus("browser", getElement("count"));
  }
}

function startHistory() {
  // The browser would restore the offset in the wrong view. Across a reload, it may do so.
  addEventListener("pageshow", () => setTimeout(() => (history.scrollRestoration = "manual")));
  addEventListener("pagehide", () => (history.scrollRestoration = "auto"));
  addEventListener("popstate", () => {
    savePosition();
    enterHistoryEntry();
  });
  enterHistoryEntry();
}

// A link that sets `filters` and clears all others.
function createCardsLink(filters, ...children) {
  const changes = { ...NO_FILTERS, outcome: IS_SCORED && "all", ...filters };
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(changes);
    scrollAndFocus("browser", getElement("count"));
  }
  return createElement("a", { href: buildFragment(changes), onclick }, children);
}

const createCountLink = (count, filters) =>
  count ? createCardsLink(filters, formatNumber(count)) : createMuted("0");

// Scroll to the element `id`, and focus it or an element near its top.
function scrollAndFocus(id, focusTarget = getElement(id)) {
  getElement(id).scrollIntoView();
  focusTarget.focus({ preventScroll: true });
}
