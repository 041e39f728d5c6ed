// Making and updating elements. Strings only ever become text nodes, so nobody's name can become markup.

const HANDLERS = ["onclick", "onsubmit", "onchange", "oninput", "onkeydown"];

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  return element;
}

function nodes(children) {
  const kept = children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
  return kept.map((child) => (child instanceof Node ? child : document.createTextNode(child)));
}

export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Gives `parent` these children, but keeps the elements it has, and so their focus, scroll, folds and typed text. */
export function patch(parent, ...children) {
  const identity = (node) => `${node.nodeName} ${node.getAttribute?.("data-key") ?? ""}`;
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const place = spare.findIndex((old) => identity(old) === identity(fresh));
    return place < 0 ? fresh : update(spare.splice(place, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

function update(old, fresh) {
  if (old instanceof CharacterData) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  if (old.type === "range" && !old.matches(":active")) old.value = fresh.getAttribute("value");
  patch(old, [...fresh.childNodes]);
  return old;
}
