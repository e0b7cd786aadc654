// Search that ignores case, spacing, accents and vowel marks.

const FOLD_BATCH_SIZE = 2000;
// A letter or digit of a script that puts spaces between its words.
const WORD_CHARACTER = /(?!\p{scx=Han})[\p{L}\p{N}]/u;

// Each character folds independently, so a match maps back to the original characters.
function foldText(text) {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase();
  const unmarked = text.toWellFormed().normalize("NFKD").replace(/\p{M}/gu, "");
  return unmarked.toLowerCase().replaceAll("ς", "σ");
}

const escapePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

const FOLDED_DOCUMENT_IDS = new Set(DOCUMENT_IDS.map(foldText));
// The folded text and IDs of each of `ENTRIES`, as far as they have been computed.
const foldedEntries = [];

function foldEntries(count) {
  const start = foldedEntries.length;
  for (const { text, id, docId, sentenceIndex } of ENTRIES.slice(start, start + count)) {
    const ids = sentenceIndex === null ? [id, docId] : [id, docId, `${docId}-${sentenceIndex}`];
    foldedEntries.push({ text: foldText(text), ids: ids.map(foldText) });
  }
}

// Folding every card would block the first keystroke, so it is done in batches beforehand.
function foldInBackground() {
  foldEntries(FOLD_BATCH_SIZE);
  if (foldedEntries.length < ENTRIES.length) setTimeout(foldInBackground);
}

// White space matters only between two word characters. Elsewhere, as in Chinese or next to
// punctuation, the query and the text may each have it or not.
function buildPattern(query) {
  const source = query.replace(/(\S)(\s*)(?=(\S)?)/gu, (_, character, space, next) => {
    if (!next) return escapePattern(character);
    const isInsideWords = WORD_CHARACTER.test(character) && WORD_CHARACTER.test(next);
    return escapePattern(character) + (isInsideWords ? space && "\\s+" : "\\s*");
  });
  return new RegExp(source);
}

// The strategies in order. The first that finds a card is used, and `hint` explains a later one.
// A part of an ID comes last, since a word such as "market" is inside many IDs.
function* listStrategies(query) {
  const phrase = buildPattern(query);
  yield { patterns: [phrase], test: ({ text, ids }) => phrase.test(text) || ids.includes(query) };
  if (FOLDED_DOCUMENT_IDS.has(query)) return;
  const patterns = query.split(/\s+/).map(buildPattern);
  if (patterns.length > 1) {
    const test = ({ text }) => patterns.every((pattern) => pattern.test(text));
    yield { patterns, test, hint: "No text has this phrase, but some have all its words." };
  }
  // Sentence 1 is not sentence 12, even if it has no card.
  const part = new RegExp(escapePattern(query) + (/-[a-z]*\d+$/.test(query) ? "(?!\\d)" : ""));
  const test = ({ ids }) => ids.some((id) => part.test(id));
  yield { patterns: [], test, hint: "No text has this, but some IDs do." };
}

// The `entries` that match, in any language, and the `patterns` to highlight. Null for no query.
function searchCards(rawQuery) {
  const query = foldText(rawQuery).trim();
  if (!query) return null;
  foldEntries(ENTRIES.length);
  for (const { test, patterns, hint } of listStrategies(query)) {
    const entries = ENTRIES.filter((_, index) => test(foldedEntries[index]));
    if (entries.length > 0) return { entries, patterns, hint };
  }
  return { entries: [], patterns: [] };
}

// The matches of `pattern` in a card's text, as offsets in the document.
function findMatchSpans(card, pattern) {
  const folded = card.characters.map(foldText);
  const sourceIndices = folded.flatMap((text, index) => Array(text.length).fill(index));
  return [...folded.join("").matchAll(new RegExp(pattern, "g"))].map(({ 0: text, index }) => {
    let end = sourceIndices[index + text.length - 1] + 1;
    while (folded[end] === "") end += 1;
    return [card.start + sourceIndices[index], card.start + end];
  });
}
