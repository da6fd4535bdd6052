// Small helpers for the page's elements.

/** The one element that `selector` finds, which the page's own HTML must have. */
export function find<T extends Element>(
  selector: string,
  type: new () => T,
  within: ParentNode = document,
): T {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} at ${selector}.`);
}

/** A new element. A string among its `children` is always text. */
export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const IS_FRAMED = self !== top;

/** The letter of a key, in lower case. In a layout of another script, it is a US keyboard's. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]/.test(key) ? key : code.replace(/^Key|^Digit/, "")).toLowerCase();
}
