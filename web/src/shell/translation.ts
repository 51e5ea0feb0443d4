// A browser that translates a page swaps its text nodes for <font> elements, and Preact goes on writing to nodes that
// are no longer there. So each one is put back, blank, beside its translation. When the page next changes that
// element's text, the translation gives way to the originals, for the browser to translate afresh.

/** For each translated element, what its blanked text nodes said. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";
const textsIn = (nodes: NodeList): Text[] => [...nodes].filter((node) => node instanceof Text);

function keepBlank({ target, removedNodes, nextSibling }: MutationRecord): void {
  const said = originals.get(target) ?? new Map<Text, string>();
  originals.set(target, said);
  for (const text of textsIn(removedNodes).filter(({ parentNode }) => !parentNode)) {
    if (!said.has(text)) said.set(text, text.data);
    text.data = "";
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function dropTranslation(element: Node, copies: Text[]): void {
  for (const node of [...element.childNodes].filter(isTranslation)) node.remove();
  for (const copy of copies) copy.remove();
  for (const [text, data] of originals.get(element) ?? []) text.data = data;
  originals.delete(element);
}

function follow(records: MutationRecord[]): void {
  const translated = new Set(
    records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
  );
  // Last first, so that the sibling that each node stood before is in its place again.
  for (const record of records.toReversed()) if (translated.has(record.target)) keepBlank(record);

  const outdated = new Map<Node, Text[]>();
  for (const { type, target, addedNodes, removedNodes } of records) {
    const element = type === "characterData" ? target.parentNode : target;
    const said = element && !translated.has(element) && originals.get(element);
    if (!element || !said) continue;
    if (target instanceof Text) said.delete(target);
    // "Show original" may put copies of the text where the translations were.
    const copies = [...removedNodes].some(isTranslation) ? textsIn(addedNodes).filter((text) => !said.has(text)) : [];
    outdated.set(element, [...(outdated.get(element) ?? []), ...copies]);
  }
  for (const [element, copies] of outdated) dropTranslation(element, copies);
}

export function surviveTranslation(root: Node): void {
  const observer = new MutationObserver((records) => {
    follow(records);
    // Those are the changes just made.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
