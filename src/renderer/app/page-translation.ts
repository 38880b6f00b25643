/** For each element that has been translated: React's text nodes in it, and what each one said. */
type Originals = WeakMap<Node, Map<Text, string>>;

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';
const isText = (node: Node): node is Text => node instanceof Text;
const addedBy = (changes: readonly MutationRecord[]): Node[] =>
  changes.flatMap(({ addedNodes }) => Array.from(addedNodes));

/** Puts back, emptied, the text nodes that a translator has taken out. */
function keepTextNodes(changes: MutationRecord[], originals: Originals): void {
  const translated = new Set(addedBy(changes).map(({ parentNode }): Node | null => parentNode));
  // Backwards, so that each node finds the neighbours that it had.
  for (const { target, removedNodes, previousSibling } of [...changes].reverse()) {
    if (isTranslation(target)) continue;
    for (const text of Array.from(removedNodes).filter(isText).reverse()) {
      // One that wraps even empty nodes would do so again, for ever.
      if (text.data === '' && translated.has(target)) continue;
      const kept = originals.get(target) ?? new Map<Text, string>();
      originals.set(target, kept);
      // It may have joined the next node's words to this one's, or wrapped this one whole.
      const words = changes.find((change) => change.target === text)?.oldValue ?? text.data;
      if (words !== '') kept.set(text, words);
      text.replaceWith(text.cloneNode());
      text.data = '';
      const follows = previousSibling?.parentNode === target;
      target.insertBefore(text, follows ? previousSibling.nextSibling : target.firstChild);
    }
  }
}

/** Shows React's words in an element again, since they no longer say what was translated. */
function dropTranslation(parent: Node, changes: MutationRecord[], originals: Originals): void {
  const kept = originals.get(parent);
  if (!kept) return;
  originals.delete(parent);

  const translations = Array.from(parent.childNodes).filter(isTranslation);
  // A translator that is turned off removes its own elements, and may leave copies of the words.
  const turnedOff = translations.length === 0 && [...kept.keys()].some((text) => text.isConnected);
  const copies = addedBy(changes)
    .filter(isText)
    .filter((text) => turnedOff && text.parentNode === parent && !kept.has(text));

  for (const node of [...translations, ...copies]) parent.removeChild(node);
  for (const [text, words] of kept) text.data ||= words;
}

/**
 * A browser translates a page by swapping its text nodes for `<font>` elements. React still holds
 * those nodes, so it would write to them unseen, and throw when it next moved one. This keeps each
 * in the page, empty, beside its translation. When React changes the element, the translation goes
 * and the words come back, for the browser to translate afresh.
 */
export function survivePageTranslation(root: HTMLElement): void {
  const originals: Originals = new WeakMap();
  const observer = new MutationObserver((changes) => {
    // React and the translator run in separate tasks, so all these changes are by one of them.
    if (addedBy(changes).some(isTranslation)) {
      keepTextNodes(changes, originals);
    } else {
      for (const { target } of changes) {
        dropTranslation(
          isText(target) ? (target.parentNode ?? target) : target,
          changes,
          originals,
        );
      }
    }
    // What was done just now is neither React's doing nor the translator's.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
