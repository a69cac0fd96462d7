// A browser that translates a page swaps its text nodes for <font> elements. Preact goes on writing to the nodes
// that it made, so a clock would stop. Here, as soon as Preact uses such a node, an element's own text is put back,
// and the browser translates it afresh.

interface Swap {
  texts: Text[];
  fonts: Element[];
}

function undoWhenUsed({ texts, fonts }: Swap): void {
  // One <font> may stand for several neighbouring texts.
  const fontFor = (index: number) => fonts[Math.min(index, fonts.length - 1)];
  function undo(): void {
    texts.forEach((text, i) => {
      for (const name of ["data", "parentNode", "nextSibling"]) Reflect.deleteProperty(text, name);
      if (!text.parentNode) fontFor(i)?.before(text);
    });
    // Until this render is over, Preact may be keeping its place by one of them.
    queueMicrotask(() => {
      for (const font of fonts) font.remove();
    });
  }
  const undone = (text: Text) => {
    undo();
    return text;
  };
  texts.forEach((text, i) => {
    const { data } = text;
    Object.defineProperties(text, {
      data: {
        configurable: true,
        get: () => data,
        set(value: string) {
          undone(text).data = value;
        },
      },
      // Preact reads this before it removes or moves a node, or puts another before it.
      parentNode: { configurable: true, get: () => undone(text).parentNode },
      nextSibling: { configurable: true, get: () => fontFor(i)?.nextSibling ?? null },
    });
  });
}

function noticeSwaps(records: MutationRecord[]): void {
  const swaps = new Map<Node, Swap>();
  for (const { target, addedNodes, removedNodes } of records) {
    const swap = swaps.get(target) ?? { texts: [], fonts: [] };
    swaps.set(target, swap);
    for (const node of removedNodes) if (node instanceof Text && !node.isConnected) swap.texts.push(node);
    for (const node of addedNodes) if (node.nodeName === "FONT") swap.fonts.push(node as Element);
  }
  for (const swap of swaps.values()) if (swap.fonts.length > 0) undoWhenUsed(swap);
}

/** Keeps every page live while the browser translates it. */
export function surviveTranslation(): void {
  new MutationObserver(noticeSwaps).observe(document.body, { childList: true, subtree: true });
}
