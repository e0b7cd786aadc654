// A card's text with marks on it. A mark has a `span`, and a `colour`, a `line` or a `role` label.

const LANGUAGE_TAGS = { english: "en", chinese: "zh", arabic: "ar" };
const ARABIC_LETTER = /(?=\p{scx=Arabic})[\p{L}\p{M}]/u;

const sliceText = (card, [start, end]) =>
  card.characters.slice(start - card.start, end - card.start).join("");

// A line takes its language's direction, even if it starts with a word in another script.
function getTextAttributes(card) {
  return { lang: LANGUAGE_TAGS[card.language], dir: card.language === "arabic" ? "rtl" : "ltr" };
}

const createPhrase = (card, text) => createElement("bdi", getTextAttributes(card), text);

// A label inside an Arabic word would disconnect its letters, so it goes after the word.
function findLabelOffset(card, end) {
  const isLetter = (offset) => ARABIC_LETTER.test(card.characters[offset - card.start] ?? "");
  while (isLetter(end - 1) && isLetter(end)) end += 1;
  return end;
}

// Spans nest and cross, so the text is split at every boundary. A run takes every line that covers
// it, and the colour of the shortest span. A tie goes to the trigger, and then to an argument.
function createMarkedRuns(card, allMarks) {
  const [first, last] = [card.start, card.start + card.characters.length];
  const getLength = ({ span }) => span[1] - span[0];
  const isCoreferent = ({ colour }) => colour === "coreferent";
  const marks = allMarks
    .filter(({ span }) => span)
    .sort((a, b) => getLength(a) - getLength(b) || isCoreferent(a) - isCoreferent(b));
  const labels = marks
    .filter(({ role }) => role)
    .map(({ span, role }) => ({ role, offset: findLabelOffset(card, span[1]) }));
  const offsets = [...marks.flatMap(({ span }) => span), ...labels.map(({ offset }) => offset)];
  const boundaries = [...new Set([first, last, ...offsets])]
    .filter((offset) => first <= offset && offset <= last)
    .sort((a, b) => a - b);
  return boundaries.slice(1).map((end, index) => {
    const start = boundaries[index];
    const covering = marks.filter(({ span }) => span[0] <= start && end <= span[1]);
    const colour = covering.find((mark) => mark.colour)?.colour;
    const classes = new Set([colour, ...covering.map(({ line }) => line)].filter(Boolean));
    return [
      createElement("span", { class: [...classes].join(" ") }, sliceText(card, [start, end])),
      labels
        .filter(({ offset }) => offset === end)
        .map(({ role }) => createElement("span", { class: "role", "data-role": role })),
    ];
  });
}

// The passage's `node`, and `linkRow`, which makes a row show only its own marks while it has the
// pointer or the focus. `fixedMarks` are always shown, and `defaultMarks` at all other times.
function createPassage(card, fixedMarks, defaultMarks) {
  const node = createElement("p", { class: "passage", ...getTextAttributes(card) });
  const showMarks = (marks) => setChildren(node, createMarkedRuns(card, [...fixedMarks, ...marks]));
  showMarks(defaultMarks);
  let activeRow = null;
  function linkRow(row, marks) {
    row.tabIndex = 0;
    // Not `mouseenter`: a row that appears under a stationary pointer should not hide the marks.
    row.onmousemove = row.onfocus = () => {
      if (activeRow === row) return;
      activeRow = row;
      // The passage loses some labels, and the rows below it must not move.
      node.style.minHeight = `${node.getBoundingClientRect().height}px`;
      showMarks(marks);
    };
    row.onmouseleave = row.onblur = () => {
      activeRow = null;
      showMarks(defaultMarks);
      node.style.minHeight = "";
    };
    return row;
  }
  return { node, linkRow };
}
