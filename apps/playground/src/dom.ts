export function find<T extends Element>(selector: string, kind: new () => T): T {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new TypeError(`The page has no ${selector}`);
}

const drawn = new WeakMap<Element, string>();

/** Leaves alone what has not changed, so that it keeps its focus and is not read aloud again. */
export function draw(element: Element, html: string): void {
  if (drawn.get(element) === html) return;
  drawn.set(element, html);
  const wasOpen = element.querySelector('details')?.open ?? false;
  element.innerHTML = html;
  element.querySelector('details')?.toggleAttribute('open', wasOpen);
}

/** Gives the parent one child for each piece of HTML. */
export function drawEach(parent: Element, tag: string, pieces: readonly string[]): void {
  while (parent.children.length > pieces.length) parent.lastElementChild?.remove();
  pieces.forEach((html, index) => {
    draw(parent.children.item(index) ?? parent.appendChild(document.createElement(tag)), html);
  });
}
