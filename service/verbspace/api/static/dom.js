// Strings only ever become text nodes or attribute values here, so users' text stays text.

/** Flattens lists, and drops what `condition && child` leaves behind. */
const present = (children) => children.flat(Infinity).filter(Boolean);

export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of present(children)) node.append(child);
  return node;
}

export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);

export const byId = (id) => document.getElementById(id);

export const joined = (items, separator) =>
  items.filter(Boolean).map((item, index) => [index > 0 && separator, item]);
