// The pagers above and below the cards. They are built once, and their page box acts as it is
// typed in. So leaving the box changes nothing, and cannot disturb the control that is used next.

const PAGE_SIZE = 25;
const PAGER_IDS = ["top", "bottom"];

let [currentPage, pageCount] = [1, 0];

const clampPage = (page) => Math.max(1, Math.min(pageCount, page));
const getButtonTargets = () => ({
  first: 1,
  previous: clampPage(currentPage - 1),
  next: clampPage(currentPage + 1),
  last: pageCount,
});

// The entries on the view's page. Updates both pagers.
function paginate(entries) {
  pageCount = Math.ceil(entries.length / PAGE_SIZE);
  currentPage = clampPage(parseInt(view.page) || 1);
  for (const id of PAGER_IDS) {
    getElement(id).hidden = pageCount < 2;
    getElement(`${id}-page`).value = currentPage;
    getElement(`${id}-page-count`).textContent = formatNumber(pageCount);
    for (const [name, page] of Object.entries(getButtonTargets())) {
      getElement(`${id}-${name}`).ariaDisabled = page === currentPage ? "true" : null;
    }
  }
  return entries.slice((currentPage - 1) * PAGE_SIZE, currentPage * PAGE_SIZE);
}

// Either pager leaves the focus in the top one, above the first card of the new page.
const focusTopPager = (name) => scrollAndFocus("results", getElement(`top-${name}`));

function createPageButton(pagerId, name) {
  function onclick() {
    const page = getButtonTargets()[name];
    if (page === currentPage) return;
    navigate({ page });
    focusTopPager(name);
  }
  return createElement("button", { id: `${pagerId}-${name}`, onclick }, capitalize(name));
}

function createPageBox(pagerId) {
  const box = createElement("input", { id: `${pagerId}-page`, inputmode: "numeric" });
  // The history entry that the current number has created. Back undoes all its digits at once.
  let typedKey = null;
  box.oninput = () => {
    const { value, selectionStart } = box;
    const page = clampPage(parseInt(value) || currentPage);
    if (page === currentPage) return;
    const { top } = box.getBoundingClientRect();
    navigate({ page }, { replace: typedKey === historyKey });
    typedKey = historyKey;
    box.value = value;
    box.setSelectionRange(selectionStart, selectionStart);
    scrollBy(0, box.getBoundingClientRect().top - top);
  };
  box.onblur = () => {
    typedKey = null;
    box.value = currentPage;
  };
  box.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    box.blur();
    focusTopPager("page");
  };
  return box;
}

function createPagers() {
  for (const id of PAGER_IDS) {
    const total = createElement("span", { id: `${id}-page-count` });
    setChildren(
      getElement(id),
      ["first", "previous"].map((name) => createPageButton(id, name)),
      createElement("label", {}, "Page ", createPageBox(id), " of ", total),
      ["next", "last"].map((name) => createPageButton(id, name)),
    );
  }
}
